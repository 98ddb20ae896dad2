"""The orchestra. Each takes a frequency and the seconds for which the note is held."""

import numpy as np

from tools.composer.score import Wave
from tools.composer.synthesis import (
    burst,
    layered,
    noise,
    resonance,
    ringing,
    shaped,
    skin,
    string,
    sustained,
    timeline,
)


def guitar(hertz: float, held: float) -> Wave:
    return string(hertz, held + 0.35, decay=0.9, point=0.18, dullness=1.3)


def tremolo_guitar(hertz: float, held: float) -> Wave:
    wave = string(hertz, held + 0.2, decay=1.8, point=0.11, dullness=1.1)
    return np.asarray(wave * (0.75 + 0.25 * np.cos(np.arange(len(wave)) / 1250)))


def harp(hertz: float, held: float) -> Wave:
    return string(hertz, held + 1.2, decay=0.8, point=0.37, dullness=1.8)


def lute(hertz: float, held: float) -> Wave:
    """Two strings to a course, never quite in tune."""
    return layered(*(string(hertz * f, held + 0.25, decay=0.5, point=0.13, dullness=1.2) for f in (1, 1.002)))


def harpsichord(hertz: float, held: float) -> Wave:
    return string(hertz, held + 0.12, decay=1.2, point=0.08, dullness=0.9)


def piano(hertz: float, held: float) -> Wave:
    return layered(*(string(hertz * f, held + 0.3, decay=1.5, point=0.125, dullness=2) for f in (1, 1.0008)))


def double_bass(hertz: float, held: float) -> Wave:
    return string(hertz, held + 0.06, decay=0.7, point=0.2, dullness=1.5)


def bell(hertz: float, held: float) -> Wave:
    modes = ((0.5, 0.5, 2), (1, 1, 1.5), (1.189, 0.4, 1), (1.5, 0.25, 0.8), (2, 0.6, 0.7), (3.01, 0.3, 0.4))
    return shaped(ringing(hertz, 5, (*modes, (4.17, 0.2, 0.25), (5.43, 0.1, 0.15))), 0.003, 2)


def celesta(hertz: float, held: float) -> Wave:
    modes = ((1, 1, 0.7), (2, 0.2, 0.4), (4, 0.12, 0.15), (6.27, 0.08, 0.06))
    return shaped(ringing(hertz, 2.5, modes), 0.002, 1)


def vibraphone(hertz: float, held: float) -> Wave:
    wave = ringing(hertz, held + 0.5, ((1, 1, 1.6), (4, 0.25, 0.35), (10, 0.05, 0.08)))
    return shaped(wave * (0.8 + 0.2 * np.cos(28 * timeline(held + 0.5))), 0.003, 0.5)


def marimba(hertz: float, held: float) -> Wave:
    return shaped(ringing(hertz, 1.2, ((1, 1, 0.22), (4, 0.4, 0.06), (9.9, 0.1, 0.02))), 0.002, 0.3)


def flute(hertz: float, held: float) -> Wave:
    tone = sustained(hertz, held + 0.06, lambda n: n**-2.6, vibrato=11)
    return shaped(tone + 0.03 * noise(held + 0.06, 3 * hertz, 1.1), 0.05, 0.11)


def pan_pipes(hertz: float, held: float) -> Wave:
    tone = sustained(hertz, held + 0.05, lambda n: (n % 2 + 0.05) * n**-2.0, vibrato=7)
    breath = noise(held + 0.05, 3 * hertz, 1) * (0.05 + 0.35 * np.exp(-timeline(held + 0.05) / 0.05))
    return shaped(tone + breath, 0.03, 0.14)


def whistle(hertz: float, held: float) -> Wave:
    return shaped(sustained(hertz, held + 0.08, lambda n: n**-5.0, vibrato=26), 0.07, 0.16)


def saxophone(hertz: float, held: float) -> Wave:
    def spectrum(n: Wave) -> Wave:
        return (resonance(n * hertz, 550, 1.6) + 0.4 * resonance(n * hertz, 1900, 0.8)) / n**0.8

    tone = sustained(hertz, held + 0.04, spectrum, vibrato=15) + 0.025 * noise(held + 0.04, 2500, 1)
    return shaped(tone * np.exp(-timeline(held + 0.04) / 3), 0.05, 0.12)


def shawm(hertz: float, held: float) -> Wave:
    tone = sustained(
        hertz, held + 0.03, lambda n: (0.3 + resonance(n * hertz, 1200, 0.8)) / n**1.3, vibrato=12
    )
    return shaped(tone, 0.03, 0.07)


def accordion(hertz: float, held: float) -> Wave:
    tone = sustained(hertz, held, lambda n: (0.5 + 0.5 * (n % 2)) / n**1.4, cents=(-7, 0, 8))
    return shaped(tone, 0.025, 0.06)


def calliope(hertz: float, held: float) -> Wave:
    tone = sustained(hertz, held * 0.85, lambda n: (0.35 + n % 2) / n**1.9, vibrato=20, cents=(0, 1206))
    return shaped(tone, 0.012, 0.04)


def tuba(hertz: float, held: float) -> Wave:
    return shaped(sustained(hertz, held * 0.9, lambda n: resonance(n * hertz, 160, 1.7) / n**0.6), 0.03, 0.1)


def organ(hertz: float, held: float) -> Wave:
    def stops(n: Wave) -> Wave:
        return np.asarray((np.isin(n, (1, 2, 3, 4, 6, 8, 12)) + 0.08) / n**1.1)

    return shaped(sustained(hertz, held + 0.1, stops, cents=(0,)), 0.06, 0.18)


def strings(hertz: float, held: float) -> Wave:
    tone = sustained(hertz, held + 0.5, lambda n: np.exp(-n * hertz / 2600) / n, vibrato=7, cents=(-7, 1, 6))
    return shaped(tone, 0.45, 0.7)


def fiddle(hertz: float, held: float) -> Wave:
    tone = sustained(hertz, held + 0.04, lambda n: (1 + resonance(n * hertz, 2600, 0.6)) / n**1.5, vibrato=17)
    return shaped(tone, 0.05, 0.09)


def choir(hertz: float, held: float) -> Wave:
    def vowel(n: Wave) -> Wave:
        formants = resonance(n * hertz, 650, 0.7) + 0.15 * resonance(n * hertz, 2700, 0.25)
        return formants / n**0.7 + 0.4 / n**3

    return shaped(sustained(hertz, held + 0.7, vowel, vibrato=14, cents=(-9, 0, 8)), 0.7, 1)


def synth(hertz: float, held: float) -> Wave:
    """A sawtooth behind a filter that closes."""
    modes = [(n * f, 1 / n, 0.9 / n**0.9) for n in range(1, 40) for f in (1, 1.003)]
    return shaped(ringing(hertz, held + 0.02, modes), 0.004, 0.04)


def synth_lead(hertz: float, held: float) -> Wave:
    tone = sustained(hertz, held + 0.1, lambda n: np.exp(-n * hertz / 3500) / n, vibrato=9, cents=(-6, 6))
    return shaped(tone, 0.02, 0.2)


def kick(hertz: float, held: float) -> Wave:
    return skin(52, 0.11, 1.6)


def hand_drum(hertz: float, held: float) -> Wave:
    return layered(skin(hertz, 0.12, 0.25), 0.12 * burst(1500, 1.3, 0.012))


def timpani(hertz: float, held: float) -> Wave:
    return layered(skin(hertz, 0.5, 0.05), 0.1 * burst(300, 1.3, 0.04))


def snare(hertz: float, held: float) -> Wave:
    return layered(skin(190, 0.04, 0.4), 0.5 * burst(3000, 1.4, 0.055))


def brush(hertz: float, held: float) -> Wave:
    return burst(4200, 1.2, 0.09, attack=0.02)


def hi_hat(hertz: float, held: float) -> Wave:
    return burst(8500, 0.6, 0.025)


def shaker(hertz: float, held: float) -> Wave:
    return burst(6000, 0.6, 0.03, attack=0.025)


def jingles(hertz: float, held: float) -> Wave:
    metal = ringing(2700, 0.6, ((ratio, 0.4, 0.08) for ratio in (1, 1.37, 1.83, 2.21, 2.74, 3.16)))
    return layered(shaped(metal, 0.004, 0.2), burst(7500, 0.5, 0.05, attack=0.006))


def woodblock(hertz: float, held: float) -> Wave:
    return shaped(ringing(hertz, 0.25, ((1, 1, 0.025), (2.57, 0.4, 0.012))), 0.001, 0.05)
