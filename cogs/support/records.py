"""Which of a server's records a visitor means."""

import discord

from bot.ui.wording import Wording
from cogs.support.context import Context
from engine.moves import Refused
from engine.rulesets import RULESET_IDS

RECORDED_RULESETS = RULESET_IDS


async def records_wording(ctx: Context, ruleset: str | None) -> Wording:
    """For the ruleset that was named, or else the one that the server played last."""
    ruleset = ruleset or await ctx.bot.database.records.last_ruleset(ctx.server.id)
    return Wording(ctx.language, ruleset or RULESET_IDS[0])


def no_records(say: Wording, member: discord.abc.User | None = None) -> Refused:
    reason = "no_records_of" if member else "no_records"
    name = say.quote(member.display_name) if member else ""
    return Refused(reason, ruleset=say(f"choice-{say.ruleset_id}"), name=name)
