"""What the homebrew editor works on."""
