"""The few ways in which the instruments make sound."""

from collections.abc import Callable, Iterable

import numpy as np

from bot.audio.pcm import RATE
from tools.composer.score import Wave

_HIGHEST_PARTIAL = 12_000
_TABLE = 4096


def timeline(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(wave: Wave, attack: float, release: float) -> Wave:
    """Starts and ends at zero, so that no note clicks."""
    time = timeline(len(wave) / RATE)
    rise, fall = (time / attack).clip(max=1), (time[::-1] / release).clip(max=1)
    return np.asarray(wave * np.sin(rise * np.pi / 2) ** 2 * np.sin(fall * np.pi / 2) ** 2)


def ringing(hertz: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck or plucked body, from its modes: (ratio to `hertz`, amplitude, seconds of decay)."""
    time = timeline(seconds)
    wave = np.zeros_like(time)
    for ratio, strength, decay in modes:
        if hertz * ratio < _HIGHEST_PARTIAL:
            alive = time[: round(9 * decay * RATE)]
            wave[: len(alive)] += (
                strength * np.exp(-alive / decay) * np.sin(2 * np.pi * hertz * ratio * alive)
            )
    return wave


def string(hertz: float, seconds: float, *, decay: float, point: float, dullness: float) -> Wave:
    """Plucked at `point` of its length; high partials are weaker, a little sharp, and die sooner."""
    modes = [
        (n * (1 + 2e-5 * n * n), np.sin(np.pi * n * point) / n**dullness, decay / (1 + 0.3 * (n - 1)))
        for n in range(1, 33)
    ]
    return shaped(ringing(hertz, seconds, modes), 0.003, min(0.15, seconds / 2))


def sustained(
    hertz: float,
    seconds: float,
    spectrum: Callable[[Wave], Wave],
    *,
    vibrato: float = 0.0,
    cents: tuple[float, ...] = (0.0,),
) -> Wave:
    """A blown or bowed tone: `spectrum` maps harmonic numbers to amplitudes, one voice for each detuning."""
    harmonics = np.arange(1.0, min(64, _HIGHEST_PARTIAL // hertz) + 1)
    table = np.fft.irfft(np.concatenate(([0], spectrum(harmonics) * np.exp(1j * harmonics**2))), _TABLE)
    table = np.append(table, table[0]) / table.std()
    time = timeline(seconds)
    wave = np.zeros_like(time)
    for voice, detuning in enumerate(cents):
        wobble = vibrato * (time / 0.5).clip(max=1) * np.sin(2 * np.pi * (5.1 + 0.37 * voice) * time)
        phase = np.cumsum(hertz * 2 ** ((detuning + wobble) / 1200)) / RATE + 0.29 * voice
        wave += np.interp(phase % 1 * _TABLE, np.arange(_TABLE + 1), table)
    return wave


def resonance(hertz: Wave, centre: float, octaves: float) -> Wave:
    return np.asarray(np.exp(-((np.log2(hertz.clip(min=1) / centre) / octaves) ** 2)))


def noise(seconds: float, centre: float, octaves: float, seed: int = 0) -> Wave:
    count = round(seconds * RATE)
    white = np.fft.rfft(np.random.default_rng(seed).standard_normal(count))
    band = resonance(np.asarray(np.fft.rfftfreq(count, 1 / RATE)), centre, octaves)
    wave = np.fft.irfft(white * band, count)
    return np.asarray(wave / wave.std())


def burst(centre: float, octaves: float, decay: float, attack: float = 0.002) -> Wave:
    seconds = 7 * decay + attack
    return shaped(noise(seconds, centre, octaves) * np.exp(-timeline(seconds) / decay), attack, decay)


def skin(hertz: float, decay: float, bend: float) -> Wave:
    """A drumhead, whose pitch falls as it slackens after the stroke."""
    time = timeline(6 * decay)
    phase = 2 * np.pi * np.cumsum(hertz * (1 + bend * np.exp(-time / 0.025))) / RATE
    overtones = (0.4 * np.sin(1.59 * phase) + 0.25 * np.sin(2.3 * phase)) * np.exp(-2 * time / decay)
    return shaped((np.sin(phase) + overtones) * np.exp(-time / decay), 0.002, decay)


def layered(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total
