"""The least permissions that the bot needs, by where it needs them."""

import discord


def needed_in_text(silences_dead: bool) -> discord.Permissions:
    """Keeping the dead from writing takes a channel overwrite, which takes Manage Roles."""
    return discord.Permissions(
        view_channel=True,
        send_messages=True,
        embed_links=True,
        attach_files=True,
        read_message_history=True,
        pin_messages=True,
        manage_roles=silences_dead,
    )


def needed_in_voice() -> discord.Permissions:
    return discord.Permissions(view_channel=True, connect=True, speak=True, mute_members=True)


def needed_in_guild(nicknames: bool) -> discord.Permissions:
    return discord.Permissions(manage_nicknames=nicknames)


def invite_url(application_id: int) -> str:
    everything = needed_in_text(silences_dead=True) | needed_in_voice() | needed_in_guild(nicknames=True)
    return discord.utils.oauth_url(application_id, permissions=everything)
