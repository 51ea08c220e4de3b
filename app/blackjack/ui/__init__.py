"""Private: the windows, and the controller that wires them to the game."""
