"""The rules of the game: synchronous, pure, and free of Discord, database, clock and display text."""
