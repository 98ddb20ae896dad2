"""A jukebox for the simulation. It notes what a game plays and says, and can write that as a sound file."""

from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import av
import discord

from bot.audio import builtin, opus, tracks
from bot.audio.jukebox import Cue, GameId, Jukebox, Wish
from bot.audio.library import MusicLibrary
from bot.audio.mixer import Clip, Mixer
from bot.audio.packet_source import PacketSource
from bot.audio.pcm import FRAMES_PER_SECOND, RATE
from bot.runtime import now

_CODECS = {".mp3": "libmp3lame", ".wav": "pcm_s16le"}


class RecordingJukebox(Jukebox):
    """The game that holds it is always heard."""

    def __init__(self, client: discord.Client, library: MusicLibrary, *, enabled: bool = False) -> None:
        super().__init__(client, library, enabled=False)
        self.log: list[tuple[float, Wish | Cue | Clip | None]] = []  # None cuts speech short

    def heard(self, guild_id: int, game_id: GameId) -> bool:
        return self.holder(guild_id) == game_id

    def want(self, guild_id: int, game_id: GameId, wish: Wish) -> None:
        super().want(guild_id, game_id, wish)
        self._note(guild_id, game_id, wish)

    def cue(self, guild_id: int, game_id: GameId, cue: Cue) -> None:
        self._note(guild_id, game_id, cue)

    def say(self, guild_id: int, game_id: GameId, clip: Clip) -> None:
        self._note(guild_id, game_id, clip)

    def hush(self, guild_id: int, game_id: GameId) -> None:
        self._note(guild_id, game_id, None)

    def _note(self, guild_id: int, game_id: GameId, what: Wish | Cue | Clip | None) -> None:
        if self.heard(guild_id, game_id):
            self.log.append((now(), what))

    def write(self, path: Path) -> float:
        """Writes Ogg Opus, unless the name ends in .mp3 or .wav. Gives the length in seconds."""
        packets = list(self._packets())
        if codec := _CODECS.get(path.suffix.lower()):
            _transcode(path, packets, codec)
        else:
            opus.write_ogg(path, packets)
        return len(packets) / FRAMES_PER_SECOND

    def _packets(self) -> Iterator[bytes]:
        """What the bot would have sent, with silence where it sent nothing."""
        waiting, moment = deque(self.log), self.log[0][0]
        source = PacketSource(lambda: moment)
        mixer, theme = Mixer(source), ""
        cues = {cue: builtin.cue_block(cue) for cue in {it for _, it in self.log if isinstance(it, str)}}
        while waiting or mixer.busy:
            while waiting and waiting[0][0] <= moment:
                match what := waiting.popleft()[1]:
                    case Wish():
                        if what.playing and theme != what.theme_id:
                            theme = what.theme_id
                            source.load([_Loop(builtin.night_file(theme, what.fallback_id))])
                        source.set(playing=what.playing, volume=what.volume, ends_at=what.ends_at)
                    case str():
                        source.cue(cues[what])
                    case None:
                        mixer.hush()
                    case _:
                        mixer.say(what)
            yield mixer.read() or opus.SILENCE
            moment += 1 / FRAMES_PER_SECOND
            if not waiting:
                source.set(playing=False, volume=1, ends_at=None)  # the evening may have been left at night


class _Loop:
    """Built-in music with all its fades, encoded only as far as it is played."""

    loops = True

    def __init__(self, source: Path) -> None:
        packets = opus.read_ogg(source)
        self.frames = len(packets)
        self._coming = tracks.encode_blocks(opus.realigned_loop(packets, tracks.BLOCK_FRAMES))
        self._blocks: list[tracks.Block] = []

    def block(self, index: int) -> tracks.Block:
        while len(self._blocks) <= index:
            self._blocks.append(next(self._coming))
        return self._blocks[index]


def _transcode(path: Path, packets: Sequence[bytes], codec: str) -> None:
    decode = opus.Decoder()
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate=RATE, layout="stereo")
        assert isinstance(stream, av.AudioStream)
        for packet in packets:
            frame = av.AudioFrame.from_ndarray(decode(packet).reshape(1, -1), format="flt", layout="stereo")
            frame.sample_rate = RATE
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
