"""Every text that players see, in Fluent, and its loader."""

from locales.loader import LANGUAGES, Language, Translator, translator

__all__ = ["LANGUAGES", "Language", "Translator", "translator"]
