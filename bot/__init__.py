"""Everything between Discord and the engine: storage, delivery, music and the command line."""
