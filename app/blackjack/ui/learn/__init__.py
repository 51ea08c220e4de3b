"""The Learn page: lessons, practice, the chart, counting, the plan and the rehearsal."""
