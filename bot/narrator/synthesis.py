"""Piper, which is an optional extra. It runs in a worker process, or in the tool that renders the clips."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bot.audio.mixer import Clip
from bot.narrator import clips

_PAUSE_SECONDS = 0.25


@cache
def _load(model: Path) -> Any:
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    # `PiperVoice.load` would take every core.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return PiperVoice(session, PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())))


def synthesize(model: Path, text: str) -> Clip:
    from piper import SynthesisConfig

    voice = _load(model)
    rate = voice.config.sample_rate
    # Less noise than by default: with it, a short phrase is now and then slurred.
    chunks = voice.synthesize(text, SynthesisConfig(length_scale=1.05, noise_scale=0.4, noise_w_scale=0.4))
    pause = np.zeros(int(_PAUSE_SECONDS * rate), np.float32)
    parts = [part for chunk in chunks for part in (chunk.audio_float_array, pause)]
    return clips.encode(np.concatenate(parts), rate) if parts else ()
