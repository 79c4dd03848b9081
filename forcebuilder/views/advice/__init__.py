"""The dialogs for fixes, plans and quick characters."""
