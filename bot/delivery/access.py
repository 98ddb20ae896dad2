"""Whether the bot may still use a game's channel. Asking the cache first spares Discord's 403s and 404s."""

import discord

from bot.games.hosted import HostedGame


class ChannelLost(Exception):
    def __init__(self, trouble: str) -> None:
        super().__init__(trouble)
        self.trouble = trouble


def expect_channel(client: discord.Client, hosted: HostedGame) -> None:
    guild = client.get_guild(hosted.guild_id)
    if guild is None or guild.unavailable:
        raise ChannelLost("server")
    channel = guild.get_channel(hosted.channel_id)
    if channel is None:
        raise ChannelLost("channel")
    allowed = channel.permissions_for(guild.me)
    if not (
        allowed.view_channel
        and allowed.send_messages
        and allowed.embed_links
        and allowed.read_message_history
        and (allowed.connect or not isinstance(channel, discord.VoiceChannel))
    ):
        raise ChannelLost("permission")
