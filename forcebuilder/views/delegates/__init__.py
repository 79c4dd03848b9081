"""How each kind of row is drawn."""
