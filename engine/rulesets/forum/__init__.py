"""Mafia as a forum plays it: in writing, with a large catalogue of roles and some chance."""
