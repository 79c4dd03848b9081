"""Play: the turn in progress, and the rows of the Play page."""
