"""The second window: history, statistics, drills and strategy."""
