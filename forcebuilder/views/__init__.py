"""Widgets: each loads a form and binds it to models."""
