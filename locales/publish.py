"""Writes the rulebooks' pages in docs/rules/. From the project's root: `python -m locales.publish`."""

from pathlib import Path

from locales.loader import LANGUAGES, Language
from locales.rulebook import BOOKS, source

_LANGUAGE_NAMES = {"en": "English", "ru": "Русский"}


def pages() -> dict[Path, str]:
    return {
        Path("docs", "rules", f"{book}.{language}.md"): _page(book, language)
        for book in BOOKS
        for language in LANGUAGES
    }


def _page(book: str, language: Language) -> str:
    notice = f"<!-- Generated: edit locales/{language}/rules/{book}.md, then `python -m locales.publish`. -->"
    links = " · ".join(f"[{_LANGUAGE_NAMES[other]}]({book}.{other}.md)" for other in LANGUAGES)
    return f"{notice}\n\n{links}\n\n{source(book, language)}"


if __name__ == "__main__":
    for path, page in pages().items():
        path.write_text(page, encoding="utf-8", newline="\n")
