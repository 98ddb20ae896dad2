"""A command's option that names rules: built-in ones, or a set of house rules."""

from collections.abc import Iterable

from bot.games.house_sets import RuleSet
from cogs.support.context import Context
from engine.moves import Refused


def entries(ctx: Context, sets: Iterable[RuleSet]) -> list[tuple[str, str]]:
    return [("🏠 " * (it.origin != "built_in") + it.file.name.of(ctx.language), it.key) for it in sets]


async def any_rules(ctx: Context) -> list[tuple[str, str]]:
    return entries(ctx, await ctx.bot.house_sets.offered(ctx.guild.id if ctx.guild else None))


async def named_rules(ctx: Context, typed: str) -> RuleSet:
    """A phone may send a suggestion's label in place of its value."""
    store, guild_id = ctx.bot.house_sets, ctx.guild.id if ctx.guild else None
    found = await store.find(guild_id, typed) or await store.find(guild_id, typed.removeprefix("🏠"))
    if found is None:
        raise Refused("house_unknown", typed=ctx.say.echo(typed))
    return found
