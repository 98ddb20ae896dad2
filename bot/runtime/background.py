"""What a process that works for the bot does first."""

import logging
import os
import signal
import sys


def go_to_background() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    logging.disable()  # only the bot's own log hides secrets
    if sys.platform != "win32":
        os.nice(10)  # answers and music come first
