"""The blacklist (1.5, 4.3): who may not take a seat on this server."""

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.games.hosted import Declined
from bot.runtime import now
from bot.storage import BlacklistEntry
from bot.ui import panel
from bot.ui.text import escape
from bot.ui.wording import Wording
from cogs.authority import require_moderator
from cogs.base import Cog, visiting
from cogs.visit import Visit
from engine.flow import lobby

DAY = 24 * 3600
MOST_LISTED = 60


def expiry(say: Wording, entry: BlacklistEntry) -> str:
    return (
        say("blacklist-until", date=f"<t:{int(entry.until)}:f>") if entry.until else say("blacklist-for-good")
    )


def _line(say: Wording, entry: BlacklistEntry) -> str:
    return f"<@{entry.user_id}> — {escape(entry.reason)} ({expiry(say, entry)})"


class Blacklist(Cog):
    group = app_commands.Group(name="blacklist", description="…", guild_only=True)

    @group.command()
    @visiting
    async def add(
        self,
        visit: Visit,
        member: discord.User,
        reason: app_commands.Range[str, 1, 200],
        days: app_commands.Range[int, 1, 3650] | None = None,
    ) -> None:
        moderator, guild_id = require_moderator(visit), visit.server.id
        entry = BlacklistEntry(guild_id, member.id, reason, moderator.id, days and now() + days * DAY, now())
        await self.bot.database.blacklist.add(guild_id, member.id, reason, moderator.id, entry.until, now())
        await visit.tell("done-blacklisted", entry=_line(visit.say, entry))
        for game in self.games.in_guild(guild_id):
            seat, state = game.evening.seat_of(member.id), game.evening.game
            if seat is not None and state is None:
                await self.games.run_quietly(game, lobby.kick, member.id)
            elif seat is not None and state and seat in state.living:
                scene = self.bot.delivery.scene(game)
                question = scene.say("sure-remove", name=scene.say.name(seat))
                await visit.reply(panel.are_you_sure(scene, question, "removed", seat))

    @group.command()
    @visiting
    async def pardon(self, visit: Visit, member: discord.User) -> None:
        require_moderator(visit)
        if not await self.bot.database.blacklist.pardon(visit.server.id, member.id):
            raise Declined("not_blacklisted")
        await visit.tell("done-pardoned", member=member.mention)

    @group.command(name="list")
    @visiting
    async def show(self, visit: Visit) -> None:
        require_moderator(visit)
        entries = await self.bot.database.blacklist.entries(visit.server.id, now())
        heading = visit.say("blacklist-title", number=len(entries))
        await visit.tell_lines([heading, *(_line(visit.say, entry) for entry in entries[-MOST_LISTED:])])


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Blacklist(bot))
