"""Renders the narrator's phrases into the clips that ship in the package."""
