"""Who may moderate a server, and who a game."""

import discord

from bot.games.hosted import Declined, Hosted
from bot.moderators import holds, moderator_role
from bot.servers import ServerSettings
from bot.ui.text import escape
from cogs.visit import Visit


def require_role(member: discord.Member, settings: ServerSettings, reason: str = "moderators_only") -> None:
    role = moderator_role(member.guild, settings)
    if role is None:
        raise Declined("no_moderator_role", "1.1")
    if not holds(member, role):
        raise Declined(reason, "1.1", name=escape(role.name))


def require_moderator(visit: Visit) -> discord.Member:
    """For what concerns the server and no single game."""
    if not isinstance(visit.user, discord.Member):
        raise Declined("server_only")
    require_role(visit.user, visit.settings)
    return visit.user


async def moderated_game(visit: Visit) -> Hosted:
    """A game is run by its moderator. Another one may step in, unless they play in it."""
    if isinstance(visit.user, discord.Member):
        require_role(visit.user, visit.settings)
    game = visit.game
    if not isinstance(visit.user, discord.Member):
        require_role(await _member(visit, game), visit.bot.servers[game.guild_id])
    evening = game.evening
    if evening.moderator != visit.user.id and evening.has_played(visit.user.id):
        raise Declined("not_this_games_moderator", evening.rules.clauses.host)
    return game


async def _member(visit: Visit, game: Hosted) -> discord.Member:
    guild = visit.bot.get_guild(game.guild_id)
    if guild is None:
        raise Declined("server_only")
    try:
        return guild.get_member(visit.user.id) or await guild.fetch_member(visit.user.id)
    except discord.NotFound:
        raise Declined("server_only") from None
