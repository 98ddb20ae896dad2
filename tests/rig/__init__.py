"""A stand-in for Discord on loopback, for a bot in a process of its own. See docs/rig.md."""

from tests.rig.exchange import Exchange
from tests.rig.payloads import controls_of, custom_id_of, text_of
from tests.rig.people import Person
from tests.rig.places import Channel, Role, Server
from tests.rig.process import BARE_BOT, NOCTURNE, BotProcess
from tests.rig.rig import Rig

__all__ = [
    "BARE_BOT",
    "NOCTURNE",
    "BotProcess",
    "Channel",
    "Exchange",
    "Person",
    "Rig",
    "Role",
    "Server",
    "controls_of",
    "custom_id_of",
    "text_of",
]
