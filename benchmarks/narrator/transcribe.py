"""Prints what Whisper hears in a file: transcribe.py MODEL LANGUAGE FILE

It runs in Whisper's own environment, and is told nothing but the language. The file is cut at its pauses,
since Whisper skips sentences in a stretch of many that are alike.
"""

import sys

from faster_whisper import WhisperModel, decode_audio
from faster_whisper.vad import VadOptions, get_speech_timestamps

PAUSES = VadOptions(min_silence_duration_ms=800, max_speech_duration_s=28)

if __name__ == "__main__":
    model, language, file = sys.argv[1:]
    whisper, sound = WhisperModel(model, compute_type="int8", cpu_threads=1), decode_audio(file)
    for stretch in get_speech_timestamps(sound, PAUSES):
        piece = sound[stretch["start"] : stretch["end"]]
        segments, _ = whisper.transcribe(piece, language=language, temperature=0)
        print(*(segment.text.strip() for segment in segments), flush=True)
