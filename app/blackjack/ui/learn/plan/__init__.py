"""The plan to bet by the count: a ramp, and what it wins and risks."""
