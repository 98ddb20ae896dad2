"""Why the bot cannot be heard in a voice channel."""

from typing import Literal

import discord

# Each has a text with its remedy, under `sound-<trouble>` in the locales.
Trouble = Literal[
    "gone",
    "stage",
    "afk",
    "connect",
    "speak",
    "full",
    "no_answer",
    "dropped",
    "muted",
    "suppressed",
    "encryption",
]


def obstacle(channel: object) -> Trouble | None:
    """What is known without asking. Discord gives no answer at all to a bot that it does not let in."""
    if isinstance(channel, discord.StageChannel):
        return "stage"
    if not isinstance(channel, discord.VoiceChannel):
        return "gone"
    if channel == channel.guild.afk_channel:
        return "afk"
    may = channel.permissions_for(channel.guild.me)
    if not may.connect:
        return "connect"
    if not may.speak:
        return "speak"
    if 0 < channel.user_limit <= len(listeners(channel)) and not may.move_members:
        return "full"
    return None


def listeners(channel: discord.VoiceChannel | discord.StageChannel) -> set[int]:
    """Everyone in the channel but the bot."""
    return channel.voice_states.keys() - {channel.guild.me.id}
