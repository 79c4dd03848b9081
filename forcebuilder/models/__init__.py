"""Qt item models over the core, and the open document."""
