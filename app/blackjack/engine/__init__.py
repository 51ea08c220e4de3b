"""Private: cards, rules and rounds, with no Qt, disk or clock."""
