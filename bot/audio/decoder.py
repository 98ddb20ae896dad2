"""Reads people's audio files. FFmpeg sees one stream of bytes and never picks a format or opens anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, cast

import av
import numpy as np
from av.container import InputContainer

from bot.audio.limits import MIN_TRACK_SECONDS, Reason, TrackRefused
from bot.audio.pcm import RATE, Samples

_SIGNATURES = ((0, b"OggS", "ogg"), (0, b"fLaC", "flac"), (8, b"WAVE", "wav"), (4, b"ftyp", "mov"))
_CLOSED_OFF = {
    "protocol_whitelist": "none",
    "enable_drefs": "0",
    # Keeps FFmpeg from unpacking cover art or video while it looks the file over.
    "codec_whitelist": "mp3float,aac,alac,flac,vorbis,opus",
}
_SAMPLE_RATES = range(8_000, 192_001)
_MOST_CHANNELS = 8
_TAG_HEADER = 10
_MOST_DAMAGED_PACKETS = 10
_LOUDEST_SAMPLE = 2.0**16


def measure(file: BinaryIO, most_minutes: int) -> float:
    """The length in seconds, found without decoding so that a refusal is quick."""
    seconds = 0.0
    with _opened(file) as container:
        for packet in container.demux(audio=0):
            # Some Ogg files end in a packet of negative length, which arrives as a huge one.
            if packet.duration and packet.time_base and packet.duration < 2**31:
                seconds += float(packet.duration * packet.time_base)
            _check_not_too_long(seconds, most_minutes)
    _check_not_too_short(seconds)
    return seconds


def samples(file: BinaryIO, most_minutes: int) -> Iterator[Samples]:
    """The sound, piece by piece. The limits are checked again, as a file can misstate its length."""
    count = 0
    with _opened(file) as container:
        for frame in _as_stereo(_frames(container)):
            count += frame.samples
            _check_not_too_long(count / RATE, most_minutes)
            sound = np.nan_to_num(cast(Samples, frame.to_ndarray()).reshape(-1, 2))
            yield sound.clip(-_LOUDEST_SAMPLE, _LOUDEST_SAMPLE)
    _check_not_too_short(count / RATE)


def _check_not_too_long(seconds: float, most_minutes: int) -> None:
    # Encoders pad the end, which must not count against a track of exactly the limit.
    if seconds > most_minutes * 60 + 1:
        raise TrackRefused("too-long", most_minutes)


def _check_not_too_short(seconds: float) -> None:
    if not seconds:
        raise TrackRefused("broken")
    if round(seconds, 1) < MIN_TRACK_SECONDS:
        raise TrackRefused("too-short", MIN_TRACK_SECONDS)


@contextmanager
def _opened(file: BinaryIO) -> Iterator[InputContainer]:
    demuxer, failure = _demuxer(file)
    file.seek(0)
    try:
        with av.open(
            file, "r", format=demuxer, container_options=dict(_CLOSED_OFF), metadata_errors="ignore"
        ) as container:
            if not container.streams.audio:
                raise TrackRefused("no-audio")
            failure = "broken"
            yield container
    except (av.FFmpegError, ValueError, OSError) as error:
        raise TrackRefused(failure) from error


def _demuxer(file: BinaryIO) -> tuple[str, Reason]:
    """Goes by the content, since people rename files. With it comes the reason to give if it fails."""
    file.seek(0)
    head = file.read(4096)
    tagged = head.startswith(b"ID3")
    if tagged:
        file.seek(_TAG_HEADER + sum(byte << 7 * place for place, byte in enumerate(head[9:5:-1])))
        head = file.read(4096)
    for offset, signature, demuxer in _SIGNATURES:
        if head.startswith(signature, offset):
            return demuxer, "broken"
    # An mp3 has no signature and may begin anywhere, so its demuxer looks for the first whole frames.
    return "mp3", "broken" if tagged else "format"


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    damaged = 0
    for packet in container.demux(container.streams.audio[0]):
        try:
            yield from packet.decode()
        except av.InvalidDataError:
            # Files that every player accepts often end in a tag or half a packet.
            damaged += 1
            if damaged > _MOST_DAMAGED_PACKETS:
                raise


def _as_stereo(frames: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    shape = None
    resampler = av.AudioResampler("flt", "stereo", RATE)
    for frame in frames:
        # Files joined end to end can change their rate or channels on the way.
        if shape != (shape := (frame.format.name, frame.layout.name, frame.sample_rate)):
            if frame.sample_rate not in _SAMPLE_RATES or frame.layout.nb_channels > _MOST_CHANNELS:
                raise TrackRefused("format")
            resampler = av.AudioResampler("flt", "stereo", RATE)
        yield from resampler.resample(frame)
    yield from resampler.resample(None)
