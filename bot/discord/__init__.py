"""All that is particular to discord.py: pacing, endpoints, permissions, command texts and our patches."""
