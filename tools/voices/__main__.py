"""Renders the phrases that have no clip yet, and drops the clips that no phrase needs: make voices"""

import json
import subprocess
import sys
import tempfile
import wave
import zipfile
from pathlib import Path

import numpy as np

from bot.narrator import clips, synthesis, voices
from locales import LANGUAGES
from tools.voices.phrases import clip_name, phrases, pronounced

# Piper's voice, and each clip as soon as it is rendered, so that a run that is stopped loses nothing.
WORKSHOP = Path(sys.prefix)


def english(text):
    model = voices.model_path(WORKSHOP, "en")
    return synthesis.synthesize(model if model.exists() else voices.fetch(WORKSHOP, "en"), text)


def russian(text):
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/phrase.wav"
        try:
            subprocess.run(
                ["RHVoice-test", "-p", "aleksandr-hq", "-o", path], input=text.encode(), check=True
            )
        except FileNotFoundError:
            sys.exit(
                "Russian needs RHVoice. In Debian it is in non-free: apt install rhvoice rhvoice-russian"
            )
        with wave.open(path) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
            return clips.encode(samples.astype(np.float32) / 2**15, file.getframerate())


def rendered(language, text):
    draft = WORKSHOP / "clips" / clip_name(language, text)
    if not draft.exists():
        clip = {"en": english, "ru": russian}[language](pronounced(language, text))
        if not clip:
            sys.exit(f"The voice made no sound of {text!r}. Reword it.")
        draft.parent.mkdir(exist_ok=True)
        draft.write_bytes(clips.pack(clip))
    return draft.read_bytes()


def update(language):
    path = clips.SHIPPED / f"{language}.zip"
    manifest = {text: clip_name(language, text) for text in phrases(language)}
    known = {}
    if path.exists():
        with zipfile.ZipFile(path) as archive:
            known = {name: archive.read(name) for name in archive.namelist()}
    new = {name: rendered(language, text) for text, name in manifest.items() if name not in known}
    # In one order and with no dates, so that git stores a change as a small difference.
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(set(manifest.values())):
            archive.writestr(zipfile.ZipInfo(name), known.get(name) or new[name])
    text = json.dumps(manifest, ensure_ascii=False, indent=0)
    path.with_suffix(".json").write_text(f"{text}\n", encoding="utf-8")
    print(f"{language}: {len(manifest)} phrases, {len(new)} rendered, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    for language in sys.argv[1:] or LANGUAGES:
        update(language)
