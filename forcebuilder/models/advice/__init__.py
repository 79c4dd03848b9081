"""Advice for an open character, found off the main thread."""
