"""A hosted evening around a game: the lobby, the theme, nicknames, the queue, ballots and the moderator.

A command is a function that takes a `Draft` first. `engine.flow.draft.decide` runs one.
"""
