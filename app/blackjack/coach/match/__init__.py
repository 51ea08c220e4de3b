"""The chances in a match, in NumPy. The screens ask through coach/chances.py."""
