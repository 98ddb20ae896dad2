"""Game scripts: a game, or the start of one, written down. See docs/game-scripts.md."""

from engine.script.errors import ScriptError
from engine.script.exporter import export
from engine.script.lexicon import Lexicon
from engine.script.model import Close, Forgive, Hang, Remove, Result, Script, ScriptPhase, Step
from engine.script.player import Played, RefusedStep, play
from engine.script.reader import read_script
from engine.script.reporter import report
from engine.script.writer import dump

Refused = RefusedStep  # its released name

__all__ = [
    "Close",
    "Forgive",
    "Hang",
    "Lexicon",
    "Played",
    "Refused",
    "RefusedStep",
    "Remove",
    "Result",
    "Script",
    "ScriptError",
    "ScriptPhase",
    "Step",
    "dump",
    "export",
    "play",
    "read_script",
    "report",
]
