"""The homebrew editor."""
