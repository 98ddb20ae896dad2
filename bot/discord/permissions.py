"""The least permissions that the bot needs, by where it needs them."""

import discord

WRITING = discord.Permissions(
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    add_reactions=True,
)
# A game goes on without these. The bot can take from the dead only the ways of writing that it has itself.
_HELPFUL = WRITING | discord.Permissions(
    pin_messages=True, move_members=True, set_voice_channel_status=True, create_events=True
)


def needed_in_text(silences_dead: bool, *, voice_chat: bool = False) -> discord.Permissions:
    """Keeping the dead from writing takes a channel overwrite, which takes Manage Roles."""
    return discord.Permissions(
        view_channel=True,
        send_messages=True,
        embed_links=True,
        attach_files=True,
        read_message_history=True,
        connect=voice_chat,  # or else its history cannot be read
        manage_roles=silences_dead,
    )


def needed_in_voice() -> discord.Permissions:
    return discord.Permissions(view_channel=True, connect=True, speak=True, mute_members=True)


def needed_in_guild(nicknames: bool) -> discord.Permissions:
    return discord.Permissions(manage_nicknames=nicknames)


def invite_url(application_id: int) -> str:
    everything = needed_in_text(silences_dead=True) | needed_in_voice() | needed_in_guild(nicknames=True)
    return discord.utils.oauth_url(application_id, permissions=everything | _HELPFUL)


def settable_in(channel: discord.abc.GuildChannel) -> int:
    """The bits that the bot may allow or deny in the channel's overwrites."""
    me = channel.guild.me
    if channel.overwrites_for(me).manage_roles or any(
        channel.overwrites_for(it).manage_roles for it in me.roles
    ):
        return discord.Permissions.all().value
    return (channel.category.permissions_for(me) if channel.category else me.guild_permissions).value
