"""Speech over the music and cues of one voice connection.

With nothing under it, speech goes out as the packets that it was shipped in. Otherwise both are decoded,
the music is ducked, and the sum is encoded again, for only as long as the speech lasts.
"""

import threading
from collections import deque
from typing import Protocol

import numpy as np

from bot.audio.opus import LOOKAHEAD, SILENCE, WARM_UP_FRAMES, Decoder, Encoder
from bot.audio.pcm import FRAME, amplified, amplitude

Clip = tuple[bytes, ...]

DUCKED = amplitude(-12)
_DOWN_A_FRAME = (1 - DUCKED) / 6
_UP_A_FRAME = (1 - DUCKED) / 20
_FRAMES_BEFORE_RISING = 15
_BIT_RATE = 80_000


class Background(Protocol):
    @property
    def busy(self) -> bool: ...

    def read(self) -> bytes: ...


class _Mix:
    """One stretch of mixing. It takes each packet a frame early, to cancel the encoder's delay."""

    def __init__(self, recent: list[bytes], packet: bytes) -> None:
        self._music, self._speech, self._encoder = Decoder(), Decoder(), Encoder(_BIT_RATE, effort=2)
        self._gain, self._quiet_frames = 1.0, 0
        # With what listeners have just heard, the encoder comes to the state that their decoders are in.
        heard = np.concatenate([self._music(it) for it in (*recent, packet)])
        if recent:
            self._encoder.encode(heard[LOOKAHEAD : LOOKAHEAD - FRAME])
        self._frame = heard[-FRAME:]
        self.ahead = packet

    @property
    def done(self) -> bool:
        return self._gain == 1 and self._quiet_frames > _FRAMES_BEFORE_RISING

    def next(self, packet: bytes, speech: bytes) -> bytes:
        self._quiet_frames = 0 if speech else self._quiet_frames + 1
        rising = self._quiet_frames > _FRAMES_BEFORE_RISING
        gain = min(self._gain + _UP_A_FRAME, 1) if rising else max(self._gain - _DOWN_A_FRAME, DUCKED)
        ramp = np.linspace(self._gain, gain, FRAME, dtype=np.float32)[:, None]
        frame = self._music(packet or SILENCE) * ramp
        if speech:
            frame = amplified(frame + self._speech(speech), 0)
        (mixed,) = self._encoder.encode(np.concatenate([self._frame[LOOKAHEAD:], frame[:LOOKAHEAD]]))
        self._frame, self._gain, self.ahead = frame, gain, packet
        return mixed


class Mixer:
    """The event loop queues speech; the sender's thread calls `read` every 20 ms."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._lock = threading.Lock()
        self._clips: deque[Clip] = deque()
        self._saying: deque[bytes] = deque()
        self._recent: deque[bytes] = deque(maxlen=WARM_UP_FRAMES)
        self._mix: _Mix | None = None

    def say(self, clip: Clip) -> None:
        with self._lock:
            self._clips.append(clip)

    def hush(self) -> None:
        with self._lock:
            self._clips.clear()
            if self._saying:
                self._saying = deque([SILENCE])

    def interrupt(self) -> None:
        """Drops all that is queued, since the connection is gone."""
        with self._lock:
            self._mix = None
            for queue in (self._clips, self._saying, self._recent):
                queue.clear()

    @property
    def busy(self) -> bool:
        return bool(self._clips or self._saying or self._mix) or self._background.busy

    def read(self) -> bytes:
        """Empty when there is nothing to play."""
        with self._lock:
            if self._mix and not (self._saying or self._mix.ahead or self._background.busy):
                self._mix = None  # there is nothing left to duck
            mix = self._mix
            if mix is None and self._saying:
                # Music waits for the end of a clip that began without it, so that no word changes codec.
                return self._saying.popleft()
            if mix and mix.done and not self._clips:
                self._mix = None
                return self._remembered(mix.ahead)
            packet, speech = self._background.read(), self._next_speech()
            if mix is None and packet and speech:
                mix = self._mix = _Mix(list(self._recent), packet)
                packet = self._background.read()
            if mix is None:
                return self._remembered(packet) or speech
            self._remembered(mix.ahead)
            return mix.next(packet, speech)

    def _next_speech(self) -> bytes:
        if not self._saying and self._clips:
            self._saying.extend(self._clips.popleft())
        return self._saying.popleft() if self._saying else b""

    def _remembered(self, packet: bytes) -> bytes:
        if packet:
            self._recent.append(packet)
        else:
            self._recent.clear()
        return packet
