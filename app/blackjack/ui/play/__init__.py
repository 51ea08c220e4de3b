"""The Table page, on which one plays for the table's bank."""
