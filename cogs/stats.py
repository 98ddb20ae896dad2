"""A server's records, their export, and `/forgetme`."""

import io

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.command_texts import choices
from bot.games.hosted import Declined
from bot.records import pages, spreadsheet
from bot.runtime import now
from bot.ui.actions import action
from bot.ui.screen import Button, Screen
from bot.ui.wording import Wording
from cogs.authority import require_moderator
from cogs.base import Cog, charge, handles, visiting
from cogs.visit import Visit
from engine.rulesets import RULESET_IDS

LEADERS = 20
LATEST_GAMES = 15


async def _wording(visit: Visit, ruleset: str | None) -> Wording:
    """For the ruleset that was named, or else the one that the server played last."""
    ruleset = ruleset or await visit.bot.database.records.last_ruleset(visit.server.id)
    return Wording(visit.language, ruleset or RULESET_IDS[0])


def _no_records(say: Wording, member: discord.abc.User | None = None) -> Declined:
    reason = "no_records_of" if member else "no_records"
    name = say.quote(member.display_name) if member else ""
    return Declined(reason, ruleset=say(f"choice-{say.ruleset_id}"), name=name)


class Stats(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ruleset=choices(RULESET_IDS))
    @visiting
    async def stats(
        self, visit: Visit, member: discord.User | None = None, ruleset: str | None = None
    ) -> None:
        say, who, records = await _wording(visit, ruleset), member or visit.user, self.bot.database.records
        whose = (visit.server.id, say.ruleset_id, who.id)
        standing = await records.standing(*whose)
        if standing is None:
            raise _no_records(say, who)
        await visit.reply(pages.stats(say, who.display_name, standing, await records.counts(*whose)))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ruleset=choices(RULESET_IDS))
    @visiting
    async def leaderboard(self, visit: Visit, ruleset: str | None = None) -> None:
        say, records = await _wording(visit, ruleset), self.bot.database.records
        where = (visit.server.id, say.ruleset_id)
        leaders = await records.leaders(*where, LEADERS)
        if not leaders:
            raise _no_records(say)
        await visit.reply(pages.leaderboard(say, leaders, await records.experience(*where)))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ruleset=choices(RULESET_IDS))
    @visiting
    async def history(
        self, visit: Visit, member: discord.User | None = None, ruleset: str | None = None
    ) -> None:
        say, records = await _wording(visit, ruleset), self.bot.database.records
        where = (visit.server.id, say.ruleset_id)
        if member and (played := await records.latest_of(*where, member.id, LATEST_GAMES)):
            await visit.reply(pages.own_history(say, member.display_name, played))
        elif not member and (latest := await records.latest(*where, LATEST_GAMES)):
            await visit.reply(pages.server_history(say, latest))
        else:
            raise _no_records(say, member)

    @app_commands.command()
    @app_commands.guild_only()
    @visiting
    async def export(self, visit: Visit, before: app_commands.Range[int, 1] | None = None) -> None:
        require_moderator(visit)
        charge(visit)
        found = await spreadsheet.export(
            self.bot.database.records, visit.server.id, visit.language, before or spreadsheet.NEWEST
        )
        if not found.games:
            raise Declined("nothing_to_export")
        text = visit.say("records-exported", number=found.games)
        if found.more_before:
            text += f" {visit.say('records-more', game=str(found.more_before))}"
        await visit.reply(Screen(text), [discord.File(io.BytesIO(found.data), "records.csv")])

    @app_commands.command()
    @visiting
    async def forgetme(self, visit: Visit) -> None:
        say = visit.say
        yes = Button(say("button-forget"), action("forget", 0), "danger")
        await visit.reply(
            Screen(say("forget-sure"), rows=((yes, Button(say("button-cancel"), action("cancel", 0))),))
        )

    @handles("forget")
    async def forget(self, visit: Visit) -> None:
        charge(visit)
        done, say = await self.bot.database.forgetting.forget(visit.user.id, now()), visit.say
        lines = [say("forget-done", number=done.games)]
        if done.open_games:
            lines.append(say("forget-later", number=done.open_games))
        if done.bans:
            lines.append(say("forget-bans"))
        await visit.show(Screen("\n".join(lines)))


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Stats(bot))
