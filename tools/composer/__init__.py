"""Composes and synthesises the built-in music. `make music` runs it; the bot only plays the result."""
