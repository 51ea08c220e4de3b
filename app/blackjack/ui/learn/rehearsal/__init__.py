"""The rehearsal: a lesson and a drill on the bet, and then a whole shoe with a score."""
