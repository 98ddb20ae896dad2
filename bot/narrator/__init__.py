"""The narrator: what it says about a game, the sound of it, and when it speaks."""
