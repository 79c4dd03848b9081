"""What every game shares. Nothing here knows a game, Qt or the user's files."""
