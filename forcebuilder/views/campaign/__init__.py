"""The GM's desk, and what a player sees of a campaign."""
