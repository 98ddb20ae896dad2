"""One thread that sends every server's packets.

`VoiceClient.play` wakes a thread for each stream fifty times a second, which costs more than encrypting and
sending the packet. `python -m benchmarks.music` compares the two.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from bot.audio.opus import SILENCE
from bot.audio.pcm import FRAMES_PER_SECOND
from bot.discord.patches import StrictVoiceClient

# Discord asks for these before a break, so that listeners' decoders do not fill it with guesses.
_CLOSING_SILENCES = 5
_MOST_CATCH_UP_SECONDS = 0.2


class Stream:
    """Lasts until `read` runs dry or nobody could hear it; then `ended` is called on the event loop."""

    def __init__(
        self, voice: StrictVoiceClient, read: Callable[[], bytes], ended: Callable[["Stream"], None]
    ) -> None:
        self.error: Exception | None = None
        self._voice = voice
        self._socket = voice.ws
        self._read = read
        self._ended = ended
        self._loop = asyncio.get_running_loop()
        self._sent = self._silences = 0
        self._is_cut = False

    @property
    def seconds(self) -> float:
        return self._sent / FRAMES_PER_SECOND

    def cut(self) -> None:
        self._is_cut = True

    def send_next(self) -> bool:
        voice = self._voice
        try:
            if not self._is_cut and voice.ws is self._socket and voice.is_open and voice.has_keys:
                packet = self._read()
                self._silences = 0 if packet else self._silences + 1
                if self._silences <= _CLOSING_SILENCES:
                    voice.send_audio_packet(packet or SILENCE, encode=False)
                    self._sent += 1
                    return True
        except Exception as error:
            self.error = error
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._ended, self)
        return False


class PacketSender:
    """Its thread runs only while there are streams."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._streams: tuple[Stream, ...] = ()

    def add(self, stream: Stream) -> None:
        with self._lock:
            if not self._streams:
                threading.Thread(target=self._run, name="music-sender", daemon=True).start()
            self._streams += (stream,)

    def _run(self) -> None:
        due = time.perf_counter()
        while True:
            time.sleep(max(0, due - time.perf_counter()))
            over = [stream for stream in self._streams if not stream.send_next()]
            with self._lock:
                self._streams = tuple(stream for stream in self._streams if stream not in over)
                if not self._streams:
                    return
            due = max(due + 1 / FRAMES_PER_SECOND, time.perf_counter() - _MOST_CATCH_UP_SECONDS)
