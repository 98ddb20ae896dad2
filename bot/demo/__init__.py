"""The real bot in a simulated Discord, and an evening played in it."""
