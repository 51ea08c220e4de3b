"""Many shoes played side by side in NumPy, to learn what a way of betting wins and risks."""
