"""Sound as arrays of shape (samples, 2) at 48 kHz: its framing, loudness and peaks."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 48_000
FRAME = 960
FRAMES_PER_SECOND = RATE // FRAME
NORMAL_LUFS = -23.0

_HOP = RATE // 10
_SILENCE_LUFS = -70.0
# The two K-weighting filters of ITU-R BS.1770 at 48 kHz, as (numerator, denominator).
_K_FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)
_KNEE = 0.7


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def regroup(chunks: Iterable[Samples], size: int) -> Iterator[Samples]:
    """The same sound in pieces of `size` samples; the last may be shorter."""
    held: list[Samples] = []
    count = 0
    for chunk in chunks:
        held.append(chunk)
        count += len(chunk)
        if count >= size:
            joined = np.concatenate(held)
            whole = count - count % size
            yield from np.split(joined[:whole], whole // size)
            held, count = [joined[whole:]], count - whole
    if count:
        yield np.concatenate(held)


def loudness(chunks: Iterable[Samples]) -> float | None:
    """Gated loudness in LUFS after BS.1770, weighted by spectrum; None for silence."""
    weights = np.full(_HOP // 2 + 1, 2 / _HOP**2)
    for numerator, denominator in _K_FILTERS:
        weights *= np.abs(np.fft.rfft(numerator, _HOP) / np.fft.rfft(denominator, _HOP)) ** 2
    hops = [
        float(weights @ (np.abs(np.fft.rfft(hop, _HOP, axis=0)) ** 2).sum(axis=1))
        for hop in regroup(chunks, _HOP)
    ]
    blocks = np.convolve(hops or [0.0], np.full(4, 0.25), mode="valid") * 10 ** (-0.691 / 10)
    blocks = blocks[blocks > 10 ** (_SILENCE_LUFS / 10)]
    if not len(blocks):
        return None
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()))


def amplified(samples: Samples, decibels: float) -> Samples:
    """Peaks that would clip are rounded off instead."""
    result = samples * np.float32(amplitude(decibels))
    peaks = np.abs(result) > _KNEE
    excess = (np.abs(result[peaks]) - _KNEE) / (1 - _KNEE)
    result[peaks] = np.sign(result[peaks]) * (_KNEE + (1 - _KNEE) * np.tanh(excess))
    return result
