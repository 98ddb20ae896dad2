"""Which overwrites a game wants in its channels, so that only the right people can write there."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import discord

from bot.discord.moderators import moderator_role
from bot.games.guild_settings import GuildSettings
from bot.games.hosted import HostedGame
from bot.storage import Change
from engine.flow.silence import barred_from_writing, entitled_to_write, keeps_outsiders_out

Key = tuple[int, int]
"""A channel, and a member or a role."""


class Wish(NamedTuple):
    hosted: HostedGame
    what: Literal["bar", "admit", "shut_out"]
    is_role: bool = False


def wishes(
    guild: discord.Guild, hosted: HostedGame, settings: GuildSettings, noted: Iterable[Change]
) -> dict[Key, Wish]:
    """Outsiders are shut out through their roles, and each player is admitted by name.

    A member whom an admin has allowed to write by name goes on writing.
    """
    wanted: dict[Key, Wish] = {}
    channel = guild.get_channel(hosted.channel_id)
    if channel and keeps_outsiders_out(hosted.evening):
        writing = [it for it, bits in channel.overwrites.items() if bits.send_messages]
        roles = {guild.default_role.id, *(it.id for it in writing if isinstance(it, discord.Role))}
        roles |= {it.user_id for it in noted if it.kind == "role_overwrite" and it.channel_id == channel.id}
        for user in (guild.me.id, *entitled_to_write(hosted.evening)):
            wanted[channel.id, user] = Wish(hosted, "admit")
        wanted |= {(channel.id, role): Wish(hosted, "shut_out", is_role=True) for role in roles}
        if (stand_ins := moderator_role(guild, settings)) and not stand_ins.is_default():
            wanted[channel.id, stand_ins.id] = Wish(hosted, "admit", is_role=True)
    for user in barred_from_writing(hosted.evening):
        wanted |= {(channel_id, user): Wish(hosted, "bar") for channel_id in hosted.channels}
    return wanted
