"""Prints what Whisper hears in a file: transcribe.py MODEL LANGUAGE FILE

It runs in Whisper's own environment, and is told nothing but the language.
"""

import sys

from faster_whisper import BatchedInferencePipeline, WhisperModel

if __name__ == "__main__":
    model, language, file = sys.argv[1:]
    whisper = BatchedInferencePipeline(WhisperModel(model, compute_type="int8", cpu_threads=1))
    for segment in whisper.transcribe(file, language=language, batch_size=1)[0]:
        print(segment.text.strip())
