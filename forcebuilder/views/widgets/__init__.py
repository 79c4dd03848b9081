"""Small widgets that forms use as promoted classes."""
