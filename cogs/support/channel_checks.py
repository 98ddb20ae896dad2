"""Whether the bot can host in a channel."""

import discord

from bot.discord import permissions
from cogs.support.context import Context
from engine.moves import Refused
from engine.rules.ruleset import Ruleset


def own_voice_channel(member: discord.Member) -> discord.VoiceChannel | None:
    channel = member.voice.channel if member.voice else None
    if isinstance(channel, discord.StageChannel):
        raise Refused("stage_channel")
    return channel if isinstance(channel, discord.VoiceChannel) else None


def check_channels(ctx: Context, rules: Ruleset, voice_id: int | None) -> int:
    """The id of the interaction's channel, or a refusal that lists every permission that is missing."""
    guild = ctx.server
    text = guild.get_channel(ctx.interaction.channel_id or 0)
    if not isinstance(text, discord.TextChannel | discord.VoiceChannel):
        raise Refused("not_a_text_channel")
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
            ctx.say("on-the-server"),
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
        missing = [ctx.say(f"permission-{name}") for name, lacking in needed & ~held if lacking]
        if missing:
            lines.append(f"- {place}: {', '.join(missing)}")
    if lines:
        raise Refused("missing_permissions", missing="\n".join(lines))
    return text.id
