"""Brings Discord in line with what is on disk: messages, the board, mutes, nicknames and music."""
