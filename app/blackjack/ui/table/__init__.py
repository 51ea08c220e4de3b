"""The table top, which shows a view. Play, replays and quizzes share it."""
