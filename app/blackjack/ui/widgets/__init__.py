"""The basic widgets of every screen, their colours and type, and speech for a screen reader."""
