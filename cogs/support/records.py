"""Which of a server's records a user means."""

import discord

from bot.games.ladders import HOUSE, LADDERS
from bot.ui.wording import Wording, role_names
from cogs.support.context import Context
from engine.moves import Refused
from engine.rulesets import RULESET_IDS

RECORDED_RULESETS = LADDERS


async def records_wording(ctx: Context, ruleset: str | None) -> Wording:
    """For the ruleset that was named, or else the one that the server played last."""
    ruleset = ruleset or await ctx.bot.database.records.last_ruleset(ctx.require_guild().id)
    return await ladder_wording(ctx, ctx.require_guild().id, ruleset or RULESET_IDS[0])


async def ladder_wording(ctx: Context, guild_id: int, ladder: str) -> Wording:
    """With the names of the server's own roles, whatever has become of their sets."""
    say, own = Wording(ctx.language, ladder), dict[str, str]()
    names = await ctx.bot.database.house_sets.role_names(guild_id) if ladder.endswith(HOUSE) else {}
    for role, name in names.items():
        if role not in say.rules.roles:
            own |= role_names(ctx.language, role, name.of(ctx.language), alone=True)
    return Wording(ctx.language, ladder, own=own)


def no_records(say: Wording, member: discord.abc.User | None = None) -> Refused:
    reason = "no_records_of" if member else "no_records"
    name = say.quote(member.display_name) if member else ""
    return Refused(reason, ruleset=say(f"choice-{say.ruleset_id}"), name=name)
