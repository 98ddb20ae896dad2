"""Night music: the library of tracks, and the jukebox that plays them in voice channels."""
