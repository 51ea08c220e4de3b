"""Private: statistics, practice, the plan, the daily deal and the Tour. No Qt and no SQL."""
