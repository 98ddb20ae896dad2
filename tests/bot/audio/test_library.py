import asyncio
import os
import socket
import struct
from io import BytesIO

import av
import numpy as np
import pytest

from bot.audio import library as library_module
from bot.audio import opus
from bot.audio.library import MAX_UPLOAD_BYTES, MusicLibrary, TrackRefused
from bot.audio.limits import Reason
from bot.audio.pcm import RATE, loudness
from bot.audio.tracks import VOLUME_RUNGS
from locales.loader import LANGUAGES, translator
from tests.bot.audio.sounds import audio_file, main_pitch, rung, tone

WAV = audio_file()
NOISE = np.random.default_rng(1).standard_normal(5 * RATE).astype(np.float32)


async def refusal(library, data, name="song.mp3"):
    before = library.tracks(1, "noir")
    with pytest.raises(TrackRefused) as caught:
        await library.add_track(1, "noir", name, data)
    assert library.tracks(1, "noir") == before
    return caught.value.reason


@pytest.mark.parametrize(
    ("kind", "hertz", "level", "rate", "layout"),
    [
        ("mp3", 440, 0.9, 44_100, "stereo"),
        ("ogg", 3000, 0.1, 48_000, "mono"),
        ("vorbis", 600, 0.3, 44_100, "stereo"),
        ("wav", 100, 0.003, 8_000, "mono"),
        ("flac", 880, 0.02, 96_000, "5.1"),
        ("m4a", 220, 0.5, 22_050, "stereo"),
    ],
)
async def test_every_format_comes_out_as_itself_and_equally_loud(library, kind, hertz, level, rate, layout):
    data = audio_file(tone(hertz, 5, level, rate), kind, rate, layout, title="Ночь")
    track = await library.add_track(1, "noir", "misnamed.MP3", data)
    quiet, normal, loud = (opus.decode(rung(track, index)) for index in VOLUME_RUNGS)
    assert track.seconds == pytest.approx(5, abs=0.2)
    assert main_pitch(normal) == hertz
    assert [loudness([sound]) for sound in (quiet, normal, loud)] == pytest.approx([-31, -23, -17], abs=1)


async def test_sparse_drumming_is_levelled_too(library):
    strokes = 0.2 * NOISE * np.exp(-(np.arange(len(NOISE)) % RATE) / 1500).astype(np.float32)
    track = await library.add_track(1, "noir", "drums.wav", audio_file(strokes))
    assert loudness([opus.decode(rung(track, VOLUME_RUNGS[1]))]) == pytest.approx(-23, abs=1)


@pytest.mark.parametrize("ending", [b"TAG" + b"x" * 125, b"APETAGEX" + bytes(900)])
async def test_an_mp3_with_a_trailing_tag_plays(library, ending):
    track = await library.add_track(1, "noir", "a.mp3", audio_file(kind="mp3") + ending)
    assert track.seconds == pytest.approx(5, abs=0.2)


def silent_video():
    file = BytesIO()
    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream("mpeg4", rate=1, width=16, height=16)
        container.mux(stream.encode(av.VideoFrame(16, 16, "yuv420p")) + stream.encode(None))
    return file.getvalue()


BAD_FILES = {
    "empty": (lambda: b"", "format"),
    "text": (lambda: b"not music", "format"),
    "picture": (lambda: b"\xff\xd8\xff\xe0" + bytes(500), "format"),
    "header only": (lambda: WAV[:30], "broken"),
    "noise after a signature": (lambda: b"OggS" + NOISE.tobytes(), "broken"),
    "cut m4a": (lambda: audio_file(kind="m4a")[:9000], "broken"),
    "video": (silent_video, "no-audio"),
    "silence": (lambda: audio_file(tone(level=0)), "silent"),
    "blip": (lambda: audio_file(tone(seconds=1)), "too-short"),
    "eleven minutes": (lambda: audio_file(np.zeros(660 * 8000, np.float32), "flac", 8000), "too-long"),
    "absurd rate": (lambda: WAV[:24] + struct.pack("<II", 500, 1000) + WAV[32:], "format"),
    "huge": (lambda: bytes(MAX_UPLOAD_BYTES + 1), "too-big"),
}


@pytest.mark.parametrize(("make", "reason"), BAD_FILES.values(), ids=BAD_FILES)
async def test_a_bad_file_is_refused_and_leaves_nothing(library, tmp_path, make, reason):
    assert await refusal(library, make()) == reason
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.mark.parametrize("disguise", [b"", b"ID3\x04\0\0\0\0\0\0", b"OggS\n", b"\0\0\0\x08ftyp"])
async def test_a_playlist_opens_neither_a_file_nor_an_address(library, tmp_path, disguise):
    private = tmp_path / "private.wav"
    private.write_bytes(WAV)
    with socket.create_server(("127.0.0.1", 0)) as server:
        for target in (private, f"http://127.0.0.1:{server.getsockname()[1]}/a.wav"):
            for name, text in (
                ("a.m3u8", f"#EXTM3U\n#EXT-X-TARGETDURATION:5\n#EXTINF:5,\n{target}\n#EXT-X-ENDLIST\n"),
                ("a.mp3", f"ffconcat version 1.0\nfile '{target}'\n"),
            ):
                assert await refusal(library, disguise + text.encode(), name) in ("format", "broken")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("filename", "name"),
    [
        ("../../Тихий\u202e  вечер.WAV".replace("й", "и\u0306"), "../../Тихий вечер"),
        ("x" * 300, "x" * 80),
        (".wav", "♪"),
    ],
)
async def test_a_name_is_only_a_label(library, tmp_path, filename, name):
    track = await library.add_track(1, "noir", filename, WAV)
    assert track.name == name
    assert track.path.parent == tmp_path / "data/themes/1/noir/tracks"
    assert MusicLibrary(tmp_path / "data").tracks(1, "noir") == [track]
    assert library.tracks(2, "noir") == library.tracks(2, "../1/noir") == []
    assert library.remove_track(1, "noir", name.upper())
    assert not library.remove_track(1, "noir", name)


async def test_a_second_track_of_one_name_does_not_replace_the_first(library):
    await library.add_track(1, "noir", "Song.wav", WAV)
    assert await refusal(library, audio_file(tone(880)), "song.mp3") == "duplicate"


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [("MAX_GUILD_TRACKS", 1, "quota-tracks"), ("MAX_GUILD_MINUTES", 0.1, "quota-minutes")],
)
async def test_uploads_at_once_cannot_pass_the_quota(library, monkeypatch, limit, value, reason):
    monkeypatch.setattr(library_module, limit, value)
    uploads = (library.add_track(1, theme, "a.wav", WAV) for theme in ("noir", "space"))
    results = await asyncio.gather(*uploads, return_exceptions=True)
    assert [result.reason for result in results if isinstance(result, TrackRefused)] == [reason]


async def test_a_disk_that_cannot_be_written_is_named_as_the_cause(library, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    assert await refusal(library, WAV) == "storage"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_refusal_has_its_own_text(language):
    texts = {reason: TrackRefused(reason, 21).describe(translator(language)) for reason in Reason.__args__}
    assert len(set(texts.values())) == len(texts)
    assert {"en": "21 minutes", "ru": "21 минуты"}[language] in texts["too-long"]


async def test_a_theme_plays_its_own_tracks_before_loose_ones(tmp_path, caplog):
    music = tmp_path / "music"
    (music / "Noir").mkdir(parents=True)
    for name, data in {"Noir/own.WAV": WAV, "loose.wav": WAV, "bad.mp3": b"?", "._x.mp3": b"?"}.items():
        (music / name).write_bytes(data)
    library = MusicLibrary(tmp_path / "data", music)
    await library.start()
    await library.add_track(1, "noir", "uploaded.wav", WAV)
    await library.prepared()

    async def names(*key):
        return sorted(track.name for track in await library.playlist(*key))

    assert await names(1, "noir", "noir") == await names(1, "typed", "noir") == ["own", "uploaded"]
    assert await names(2, "noir", "noir") == ["own"]
    assert await names(1, "space", "space") == ["loose"]
    await library.prepared()
    assert ["bad.mp3" in record.message for record in caplog.records] == [True]

    (kept,) = await library.playlist(2, "noir", "noir")
    encoded_at = kept.path.stat().st_mtime_ns
    (music / "loose.wav").unlink()
    restarted = MusicLibrary(tmp_path / "data", music)
    await restarted.start()
    await restarted.prepared()
    assert [path.stat().st_mtime_ns for path in kept.path.parent.iterdir()] == [encoded_at]


async def test_starting_without_a_folder_does_nothing(library, tmp_path):
    await library.start()
    await library.prepared()
    assert not list(tmp_path.iterdir())


def draft_in(folder, name, *, abandoned=True):
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{name}.part"
    draft.write_bytes(b"PK")
    if abandoned:
        os.utime(draft, (0, 0))
    return draft


async def test_a_start_deletes_what_a_kill_left_but_not_what_another_process_writes(tmp_path):
    (tmp_path / "music").mkdir()
    (tmp_path / "music" / "broken.mp3").touch()
    folders = [tmp_path / name for name in ("cache/music", "cache/music/folder", "themes/1/noir/tracks")]
    fresh = {draft_in(folder, "fresh", abandoned=False) for folder in folders}
    for folder in folders:
        draft_in(folder, "killed")
    library = MusicLibrary(tmp_path, tmp_path / "music")
    await library.start()
    await library.close()
    assert set(tmp_path.rglob("*.part")) == fresh


async def test_an_upload_deletes_what_a_kill_left_beside_it(library, tmp_path):
    draft = draft_in(tmp_path / "data/themes/1/noir/tracks", "killed")
    await library.add_track(1, "noir", "a.wav", WAV)
    assert not draft.exists()


def bare_mp3():
    """Six seconds of frames, with no tag before them."""
    data = audio_file(tone(seconds=6), "mp3")
    return data[data.index(b"\xff\xfb") :]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[1001:],
        lambda data: data[1001:-77],
        lambda data: bytes(5000) + data,
        lambda data: b"ICY 200 OK\r\nicy-name: radio\r\n\r\n" + data[333:],
        lambda data: b"ID3\x04\0\0\0\0\0\0" + data[1001:],
    ],
    ids=["cut at the start", "cut at both ends", "padded", "saved from a stream", "tagged after the cut"],
)
async def test_an_mp3_plays_wherever_it_begins(library, spoil):
    track = await library.add_track(1, "noir", "a.mp3", spoil(bare_mp3()))
    assert track.seconds == pytest.approx(6, abs=0.4)
    assert main_pitch(opus.decode(rung(track, VOLUME_RUNGS[1]))) == 440


async def test_each_file_of_a_music_collection_plays_or_the_log_says_why(tmp_path, caplog):
    music = tmp_path / "music"
    files = [
        "noir/Album/CD1/deep.wav",
        "Нуар/named.wav",
        "noir/Album/cover.jpg",
        "noir/old.wma",
        "Jazz/a/b.wav",
    ]
    for name in files:
        (music / name).parent.mkdir(parents=True, exist_ok=True)
        (music / name).write_bytes(WAV)
    (music / "noir/Album/round").symlink_to(music / "noir")
    (music / "noir/up").symlink_to(music)
    (music / "noir/moved.mp3").symlink_to(tmp_path / "nowhere.mp3")
    library = MusicLibrary(tmp_path / "data", music)
    await library.start()
    await library.prepared()
    assert sorted(track.name for track in await library.playlist(1, "noir", "noir")) == ["deep", "named"]
    assert [track.name for track in await library.playlist(1, "jazz", "noir")] == ["b"]
    folder, link, kind = (record.message for record in caplog.records)
    assert f"{music / 'Jazz'} play only for a server's own theme" in folder
    assert "moved.mp3: it cannot be read" in link
    assert "old.wma: a track's name must end in" in kind
