"""The Piper voices that an operator may add: where each is kept, fetching it, and its checksum."""

import hashlib
import shutil
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from locales import Language

REPOSITORY = "rhasspy/piper-voices"
INSTALL = 'pip install ".[voice]"'
NO_EXTRA = f"Voices need an optional extra. In Nocturne's folder and environment, run: {INSTALL}"


class VoiceError(Exception):
    """Its text names the cause and the remedy."""


@dataclass(frozen=True)
class Voice:
    """The sums are MD5, which is what the publisher's index gives."""

    name: str
    folder: str
    model_sum: str
    config_sum: str

    @property
    def sums(self) -> dict[str, str]:
        """The model comes last: once it is there, so is the rest."""
        return {f"{self.name}.onnx.json": self.config_sum, f"{self.name}.onnx": self.model_sum}


VOICES: dict[Language, Voice] = {
    "en": Voice(
        "en_US-john-medium",
        "en/en_US/john/medium",
        "70480857f21f2560f3a232722023b36d",
        "f2d04611b498e14d394385d1ec8a2d2d",
    ),
    "ru": Voice(
        "ru_RU-denis-medium",
        "ru/ru_RU/denis/medium",
        "0fdddcfaf23c01e9804bab8004e7d725",
        "f4932d114829349b68007cbf4ee5147e",
    ),
}


def piper_installed() -> bool:
    return find_spec("piper") is not None


def model_path(data_dir: Path, language: Language) -> Path:
    return data_dir / "voices" / f"{VOICES[language].name}.onnx"


def is_whole(data_dir: Path, language: Language) -> bool:
    folder = model_path(data_dir, language).parent
    return all(_has_sum(folder / name, wanted) for name, wanted in VOICES[language].sums.items())


def fetch(data_dir: Path, language: Language) -> Path:
    """Downloads what is missing or damaged. A file with the wrong sum is not kept."""
    voice, model = VOICES[language], model_path(data_dir, language)
    model.parent.mkdir(parents=True, exist_ok=True)
    for name, wanted in voice.sums.items():
        if _has_sum(model.parent / name, wanted):
            continue
        with tempfile.TemporaryDirectory(dir=model.parent) as draft:
            file = download(f"{voice.folder}/{name}", Path(draft))
            if not _has_sum(file, wanted):
                raise VoiceError(f"{name} arrived with the wrong checksum and was not kept. Try again.")
            shutil.move(file, model.parent / name)
    return model


def download(path: str, folder: Path) -> Path:
    from huggingface_hub import hf_hub_download  # part of the optional extra

    try:
        return Path(hf_hub_download(REPOSITORY, path, local_dir=folder))
    except Exception as error:  # its HTTP client's errors share no base with its own
        raise VoiceError(
            f"Could not download {path} from {REPOSITORY} on Hugging Face ({type(error).__name__}). "
            "Check the connection and try again. The narrator works without it."
        ) from error


def _has_sum(file: Path, wanted: str) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, lambda: hashlib.md5(usedforsecurity=False)).hexdigest() == wanted
