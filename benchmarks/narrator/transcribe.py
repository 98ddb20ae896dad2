"""Prints what Whisper hears in a file: transcribe.py MODEL LANGUAGE FILE

It runs in Whisper's own environment, and is told nothing but the language. The file is cut at its pauses into
short pieces, since Whisper skips sentences in a long stretch of many that are alike.
"""

import sys

from faster_whisper import WhisperModel, decode_audio
from faster_whisper.vad import VadOptions, collect_chunks, get_speech_timestamps

LONGEST_SECONDS = 20  # of speech without a pause
PIECE_SECONDS = 10  # short lines are joined up to this, since each piece costs as much as 30 s
PAUSES = VadOptions(min_silence_duration_ms=500, max_speech_duration_s=LONGEST_SECONDS)

if __name__ == "__main__":
    model, language, file = sys.argv[1:]
    whisper, sound = WhisperModel(model, compute_type="int8", cpu_threads=1), decode_audio(file)
    pieces, _ = collect_chunks(sound, get_speech_timestamps(sound, PAUSES), max_duration=PIECE_SECONDS)
    for piece in filter(len, pieces):
        segments, _ = whisper.transcribe(
            piece, language=language, temperature=0, beam_size=1, without_timestamps=True
        )
        print(*(segment.text.strip() for segment in segments), flush=True)
