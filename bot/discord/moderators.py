"""Who holds a server's moderator role. It is looked at anew each time, so losing it takes effect at once."""

import discord

from bot.games.guild_settings import GuildSettings
from locales import LANGUAGES, translator


def moderator_role(guild: discord.Guild, settings: GuildSettings) -> discord.Role | None:
    """The role chosen in `/setup`, or until one is, a role with one of the usual names."""
    if settings.moderator_role:
        return guild.get_role(settings.moderator_role)
    names = [
        name.strip()
        for it in LANGUAGES
        for name in translator(it)("moderator-role-names").casefold().split(",")
    ]
    return next((role for role in reversed(guild.roles) if role.name.casefold() in names), None)


def holds(member: discord.Member, role: discord.Role) -> bool:
    return role.is_default() or member.get_role(role.id) is not None


async def is_moderator(guild: discord.Guild, settings: GuildSettings, user: int) -> bool:
    role = moderator_role(guild, settings)
    try:
        if user == guild.owner_id:
            return True
        return role is not None and holds(guild.get_member(user) or await guild.fetch_member(user), role)
    except discord.NotFound:
        return False
