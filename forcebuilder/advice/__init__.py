"""Searches over a game's own choices: fixes, routes to goals, and quick builds."""
