"""The story of a finished game."""
