"""The Learn page: lessons, practice, the chart, counting and Today's deal."""
