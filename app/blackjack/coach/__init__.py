advise = None
