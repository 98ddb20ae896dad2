"""What a moderator who chooses a voice channel is told about it at once."""

import discord

from bot.audio.trouble import listeners, obstacle
from bot.delivery.voice_watch import channel_troubles
from bot.games.hosted import HostedGame
from cogs.support.context import Context


def voice_warnings(ctx: Context, hosted: HostedGame) -> list[str]:
    """Lines for the answer, which take the place of a notice by DM."""
    channel, evening = ctx.require_guild().get_channel(hosted.voice_id or 0), hosted.evening
    if not isinstance(channel, discord.VoiceChannel):
        return []
    people = {evening.moderator, *(player.user for player in evening.people)}
    places = 0
    if not evening.players:
        # Nobody is seated yet, so those who are in the channel stand for the table.
        people |= {member.id for member in channel.members if not member.bot}
        places = max(evening.rules.sizes[0] + 1, len(listeners(channel)))
    kinds = list(channel_troubles(channel, people, places))
    hosted.troubles -= {kind for kind in hosted.troubles if kind.startswith(("voice_", "sound_"))}
    hosted.troubles.update(kinds)
    everyone = channel.permissions_for(ctx.require_guild().default_role)
    if places and everyone.connect and not everyone.speak and "voice_players" not in kinds:
        kinds.append("voice_players")
    lines = [ctx.say(f"announce-trouble_{kind}") for kind in kinds]
    if obstacle(channel) == "full" and ctx.require_guild().me.id not in channel.voice_states:
        lines.append(f"⚠️ {ctx.say('sound-full')}")
    return lines
