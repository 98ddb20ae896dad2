"""All that is particular to discord.py: pacing, permissions, command texts and our patches."""
