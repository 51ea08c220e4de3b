"""The one table of every screen that has one: its host, top, buttons, cards, chips and replay."""
