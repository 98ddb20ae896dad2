"""One cog for each thing that people do. A cog parses, calls the game service and answers."""
