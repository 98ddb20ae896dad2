"""Whether the bot can host in a channel."""

import discord

from bot.discord import permissions
from bot.ui.wording import Wording
from cogs.support.context import Context
from engine.moves import Refused
from engine.rules.ruleset import Ruleset


def own_voice_channel(member: discord.Member) -> discord.VoiceChannel | None:
    channel = member.voice.channel if member.voice else None
    if isinstance(channel, discord.StageChannel):
        raise Refused("stage_channel")
    return channel if isinstance(channel, discord.VoiceChannel) else None


def own_text_channel(ctx: Context) -> discord.TextChannel | discord.VoiceChannel:
    channel = ctx.require_guild().get_channel(ctx.interaction.channel_id or 0)
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel):
        raise Refused("not_a_text_channel")
    return channel


def missing_permissions(say: Wording, needed: discord.Permissions, held: discord.Permissions) -> str:
    return ", ".join(say(f"permission-{name}") for name, lacking in needed & ~held if lacking)


def check_channels(ctx: Context, rules: Ruleset, voice_id: int | None) -> int:
    """The id of the interaction's channel, or a refusal that lists every permission that is missing."""
    return check_place(ctx.say, own_text_channel(ctx), rules, voice_id)


def check_place(
    say: Wording, text: discord.TextChannel | discord.VoiceChannel, rules: Ruleset, voice_id: int | None
) -> int:
    guild = text.guild
    needs = [
        (
            text.mention,
            permissions.needed_in_text(
                silences_dead=not rules.format.speaking.aloud,
                voice_chat=isinstance(text, discord.VoiceChannel),
            ),
            text.permissions_for(guild.me),
        ),
        (
            say("on-the-server"),
            permissions.needed_in_guild(nicknames=rules.format.nicknames.required),
            guild.me.guild_permissions,
        ),
    ]
    if voice_id is not None:
        voice = guild.get_channel(voice_id)
        if not isinstance(voice, discord.VoiceChannel):
            raise Refused("no_voice_channel")
        if voice == guild.afk_channel:
            raise Refused("afk_channel")
        needs.append((voice.mention, permissions.needed_in_voice(), voice.permissions_for(guild.me)))
    lines = []
    for place, needed, held in needs:
        if missing := missing_permissions(say, needed, held):
            lines.append(f"- {place}: {missing}")
    if lines:
        raise Refused("missing_permissions", missing="\n".join(lines))
    return text.id
