"""An offline character builder for five fan-made Star Wars tabletop games."""

__version__ = "0.1.0"
