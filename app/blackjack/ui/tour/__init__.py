"""The Tour page: Today's deal, and the matches at six places."""
