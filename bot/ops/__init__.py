"""Running the bot as a service: logs, monitoring, start-up checks."""
