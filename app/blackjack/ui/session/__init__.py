"""What outlasts the widgets: the games, saving, options, pace, sound and slow work."""
