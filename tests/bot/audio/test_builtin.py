from dataclasses import replace

import numpy as np
import pytest

from bot.audio import builtin, opus
from bot.audio.packet_source import PacketSource
from bot.audio.pcm import FRAME, RATE, loudness
from bot.audio.tracks import VOLUME_RUNGS
from bot.themes import builtin_themes
from tests.bot.audio.sounds import decibels, likeness, rung
from tools.composer.mixing import render
from tools.composer.pieces import PIECES
from tools.composer.score import Bass, Strain, Tune


def seam_stands_out(packets):
    """Whether the sharpest turn of the wave at the seam is well beyond those of the 40 ms around it."""
    sound = opus.decode(packets[-20:] + packets[:2])[-4 * FRAME :]
    turns = np.abs(np.diff(sound, 2, axis=0)).max(axis=1)
    seam = np.s_[2 * FRAME - 10 : 2 * FRAME + 130]
    return turns[seam].max() > 2 * np.delete(turns, seam).max()


def test_every_theme_has_a_piece_in_its_own_key_and_the_files_fit_the_wheel():
    assert set(builtin_themes()) == set(PIECES) == set(builtin.night_files())
    assert len({piece.key for piece in PIECES.values()}) == len(PIECES)
    assert sum(path.stat().st_size for path in builtin.night_files().values()) < 10_000_000


@pytest.mark.parametrize("name", PIECES)
def test_a_shipped_loop_is_long_level_seamless_and_plays_its_score(name):
    piece, packets = PIECES[name], opus.read_ogg(builtin.night_files()[name])
    sound = opus.decode(packets)
    assert len(sound) == piece.seconds * RATE >= 60 * RATE
    assert loudness([sound]) == pytest.approx(-23, abs=0.5)
    assert not seam_stands_out(packets)

    beat = piece.seconds / piece.beats * RATE
    notes = [note for note in piece.notes(piece.parts[0]) if note.beats * beat > RATE / 4]
    in_tune = 0
    for note in notes:
        stretch = sound[round(note.start * beat) + RATE // 20 :][: RATE // 4].mean(axis=1)
        hertz = 440 * 2 ** ((note.pitch - 69 + np.arange(-1, 2)) / 12)
        probes = np.exp(2j * np.pi * np.outer(hertz, np.arange(len(stretch))) / RATE)
        in_tune += np.abs(probes @ stretch).argmax() == 1
    assert in_tune > 0.75 * len(notes)  # Chance gives a third; chords mask a few notes.


def test_the_seam_check_hears_a_click():
    sound = opus.decode(opus.read_ogg(builtin.night_files()["gothic"])[:50])
    sound[25 * FRAME :] += 0.05
    packets = opus.Encoder(64_000).encode(sound)
    assert seam_stands_out(packets[25:] + packets[:25])


async def test_a_first_night_plays_at_once_and_later_ones_have_every_volume(library):
    (loop,) = await library.playlist(1, "a typed theme", "circus")
    assert not loop.cached.exists()
    source = PacketSource()
    source.load([loop])
    source.set(playing=True, volume=1, ends_at=None)
    packets = [source.read() for _ in range(250)]
    shipped = opus.decode_loop(opus.read_ogg(builtin.night_files()["circus"]))
    assert decibels(opus.decode(packets[:12])) < decibels(shipped[: 10 * FRAME]) - 25
    assert likeness(packets, shipped[: 6 * RATE]) > 0.99

    await library.prepared()
    packets += [source.read() for _ in range(loop.frames - 150)]
    assert opus.SILENCE not in packets[2:]
    assert likeness(packets[-50:], shipped[: 3 * RATE]) > 0.98
    for index, gain in zip(VOLUME_RUNGS, (-8, 0, 6), strict=True):
        ending = rung(loop, index)[-250:]
        assert decibels(opus.decode(ending)) - decibels(shipped[-250 * FRAME :]) == pytest.approx(
            gain, abs=0.5
        )
        assert not seam_stands_out(rung(loop, index))


def test_notation_is_moved_to_the_key():
    strain = Strain("Cm G7", "C4:3 Eb4 | r:2 B3:2")
    piece = replace(PIECES["noir"], key="D", form="A", strains={"A": strain})
    tune, bass = Tune(None, "x"), Bass(None, "x", "0-2>", "C2")
    assert [note[:3] for note in piece.notes(tune)] == [(0, 3, 62), (3, 1, 65), (6, 2, 61)]
    assert [note.pitch for note in piece.notes(bass)] == [38, 45, 44, 45, 52, 37]


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match=r"'C4 D4' has 2\.0 beats, not 3"):
        list(Strain("C", "C4 D4").melody(0, 3))


def test_every_instrument_starts_and_ends_without_a_click():
    for instrument in {part.instrument for piece in PIECES.values() for part in piece.parts}:
        wave = np.abs(instrument(220, 0.3))
        assert max(wave[0], wave[-1]) < wave.max() / 1000, instrument.__name__


def test_the_shipped_file_is_what_the_composer_makes():
    made = render(PIECES["circus"])
    shipped = opus.decode_loop(opus.read_ogg(builtin.night_files()["circus"]))
    assert decibels(shipped - made) < decibels(made) - 15
