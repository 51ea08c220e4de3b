"""Private: saved games, and the figures drawn from them."""
