"""Draws the real bot's messages at a phone's width: `make pictures`."""

import asyncio
import shutil
from pathlib import Path

import click
from playwright.async_api import async_playwright

from locales import Language
from tools.pictures.camera import Camera
from tools.pictures.evenings import SITTINGS

_PICTURES = [name for sitting in SITTINGS for name in sitting.pictures]
_LANGUAGES = ("en", "ru")
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
]


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(_PICTURES))
@click.option("--language", "languages", multiple=True, type=click.Choice(_LANGUAGES), default=_LANGUAGES)
@click.option("--into", type=click.Path(file_okay=False, path_type=Path), default="dist/pictures")
def main(names: tuple[str, ...], languages: tuple[Language, ...], into: Path) -> None:
    chromium = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if not chromium:
        raise click.ClickException(f"No browser on PATH. Install one of: {', '.join(_BROWSERS)}.")
    into.mkdir(parents=True, exist_ok=True)
    asyncio.run(_draw(chromium, list(names or _PICTURES), languages, into))


async def _draw(chromium: str, names: list[str], languages: tuple[Language, ...], folder: Path) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=_OFFLINE)
        for language in languages:
            camera = Camera(browser, folder, language, names)
            for sitting in SITTINGS:
                if camera.left.intersection(sitting.pictures):
                    await sitting.hold(camera)
            if camera.left:
                raise click.ClickException(f"The games never came to: {', '.join(sorted(camera.left))}.")


main()
