"""The easel's process. It reads pickled arguments of `make_files` until the bot closes the pipe, or dies."""

import pickle
import struct
import sys
from contextlib import suppress

from bot.debrief.files import make_files
from bot.runtime.background import go_to_background

LENGTH = struct.Struct("!I")  # of the pickled answer that follows it


def main() -> None:
    go_to_background()
    with suppress(EOFError, BrokenPipeError):
        while True:
            answer = pickle.dumps(make_files(*pickle.load(sys.stdin.buffer)))
            sys.stdout.buffer.write(LENGTH.pack(len(answer)) + answer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
