"""The words that several screens share, and the sentences that are composed."""
