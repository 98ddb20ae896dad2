"""Who may moderate a server, and who a game."""

import discord

from bot.discord.moderators import holds, moderator_role
from bot.games.guild_settings import GuildSettings
from bot.games.hosted import HostedGame
from bot.ui.text import escape
from cogs.support.context import Context
from engine.flow import talk
from engine.moves import Refused
from engine.rulesets import DEFAULT_RULESET, ruleset


def require_role(member: discord.Member, settings: GuildSettings, reason: str = "moderators_only") -> None:
    if member.id == member.guild.owner_id:
        return  # who could take the role anyway
    role, clause = moderator_role(member.guild, settings), ruleset(DEFAULT_RULESET).clauses.host
    if role is None:
        raise Refused("no_moderator_role", clause)
    if not holds(member, role):
        raise Refused(reason, clause, name=escape(role.name))


def require_moderator(ctx: Context) -> discord.Member:
    """For what concerns the server and no single game."""
    if not isinstance(ctx.user, discord.Member):
        raise Refused("server_only")
    require_role(ctx.user, ctx.settings)
    return ctx.user


async def moderated_game(ctx: Context) -> HostedGame:
    """A game is run by its moderator. Another one may step in, unless they play in it."""
    if isinstance(ctx.user, discord.Member):
        require_role(ctx.user, ctx.settings)
    hosted = ctx.hosted
    if not isinstance(ctx.user, discord.Member):
        require_role(await _member(ctx, hosted), ctx.bot.guild_settings[hosted.guild_id])
    evening = hosted.evening
    if evening.moderator != ctx.user.id and evening.has_played(ctx.user.id):
        raise Refused("not_this_games_moderator", evening.rules.clauses.host)
    return hosted


async def act_for(ctx: Context, seat: int) -> None:
    """From here on the request is that seat's. Its menus are secrets, so showing them is remembered."""
    await ctx.bot.games.run(await moderated_game(ctx), talk.see_secrets, ctx.user.id)
    ctx.acting_for = seat


async def _member(ctx: Context, hosted: HostedGame) -> discord.Member:
    guild = ctx.bot.get_guild(hosted.guild_id)
    if guild is None:
        raise Refused("server_only")
    try:
        return guild.get_member(ctx.user.id) or await guild.fetch_member(ctx.user.id)
    except discord.NotFound:
        raise Refused("server_only") from None
