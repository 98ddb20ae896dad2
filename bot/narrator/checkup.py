"""What `nocturne doctor` says of the narrator's optional voices."""

from collections.abc import AsyncIterator
from pathlib import Path

from bot.narrator import synthesis, voices
from bot.runtime.pool import Pool
from locales import LANGUAGES, Language, translator

_TRIAL_SECONDS = 60


async def check_voices(data_dir: Path) -> AsyncIterator[tuple[bool, str]]:
    """Whether each voice that was fetched works, and what to say of it. Having none is no fault."""
    fetched = [language for language in LANGUAGES if voices.model_path(data_dir, language).exists()]
    for language in fetched:
        yield await _check(data_dir, language)
    if not fetched:
        yield True, "it calls players by seat; with `nocturne fetch-voice` it can also say their nicknames"


async def _check(data_dir: Path, language: Language) -> tuple[bool, str]:
    name = voices.VOICES[language].name
    if not voices.piper_installed():
        return False, f"{name} is not used. {voices.NO_EXTRA}"
    if not voices.is_whole(data_dir, language):
        return False, f"{name} is damaged. Run `nocturne fetch-voice {language}`."
    pool, model = Pool(), voices.model_path(data_dir, language)
    try:
        await pool.run(
            synthesis.synthesize, model, translator(language)("spoken-theme"), seconds=_TRIAL_SECONDS
        )
    except Exception as error:
        return False, f"{name} does not speak ({error!r}). Check the free memory, or run: {voices.INSTALL}"
    finally:
        await pool.close()
    return True, f"{name} has the right checksum, and speaks"
