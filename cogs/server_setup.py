"""`/setup`: a server's language, timers and moderator role."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from zoneinfo import available_timezones

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.command_texts import choices
from bot.games.hosted import Declined
from bot.moderators import moderator_role as find_moderator_role
from bot.servers import LONGEST_TIMER, SHORTEST_TIMER, Timers
from bot.ui.actions import action
from bot.ui.screen import Button, Screen, Sheet, fields
from bot.ui.text import escape
from bot.ui.typed import letters
from cogs.base import Cog, handles, suggesting, visiting
from cogs.visit import Visit
from locales import LANGUAGES


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


async def _zone_names(visit: Visit) -> Iterable[tuple[str, str]]:
    return [(zone, zone) for zone in _zones() if not zone.startswith("Etc/")]


def _zone(typed: str) -> str:
    """By its whole name or by its city, in any letter case."""
    wanted = typed.strip().casefold()
    found = [zone for zone in _zones() if zone.casefold() == wanted]
    # Not among the Etc zones, whose signs are the reverse of what people mean.
    cities = [zone for zone in _zones() if "GMT" not in zone]
    found += [zone for zone in cities if letters(zone.split("/")[-1]) == letters(wanted)]
    if not found:
        raise Declined("unknown_time_zone")
    return found[0]


def _require_manager(visit: Visit) -> None:
    if not visit.interaction.permissions.manage_guild:
        raise Declined("managers_only")


class ServerSetup(Cog):
    @app_commands.command(name="setup")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(
        language=choices(LANGUAGES),
        muting=choices(("strict", "relaxed", "off")),
        mafia_wins=choices(("majority", "parity")),
        timer=choices(f"timer-{name}" for name in Timers.model_fields),
    )
    @app_commands.autocomplete(time_zone=suggesting(_zone_names))
    @visiting
    async def setup_command(
        self,
        visit: Visit,
        language: str | None = None,
        moderator_role: discord.Role | None = None,
        create_role: bool = False,
        muting: str | None = None,
        mafia_wins: str | None = None,
        time_zone: str | None = None,
        timer: str | None = None,
        seconds: app_commands.Range[int, SHORTEST_TIMER, LONGEST_TIMER] | None = None,
    ) -> None:
        _require_manager(visit)
        if (timer is None) != (seconds is None):
            raise Declined("timer_needs_seconds")
        changes = {
            "language": language,
            "moderator_role": moderator_role and moderator_role.id,
            "muting": muting,
            "mafia_wins": mafia_wins,
            "time_zone": time_zone and _zone(time_zone),
            "timers": timer and dict(visit.settings.timers) | {timer.removeprefix("timer-"): seconds},
        }
        if given := {name: value for name, value in changes.items() if value}:
            visit.settings = await self.bot.servers.change(visit.server.id, **given)
            self.bot.delivery.server_changed(visit.server.id)
        await (self.create_role(visit) if create_role else self._show(visit))

    @handles("create_role")
    async def create_role(self, visit: Visit) -> None:
        _require_manager(visit)
        guild, name = visit.server, visit.say("moderator-role-name")
        role = discord.utils.get(guild.roles, name=name)
        if not guild.me.guild_permissions.manage_roles and role is None:
            raise Declined("cannot_create_role")
        role = role or await guild.create_role(name=name, permissions=discord.Permissions.none())
        visit.settings = await self.bot.servers.change(guild.id, moderator_role=role.id)
        assert isinstance(visit.user, discord.Member)
        with suppress(discord.Forbidden):  # an older role of that name may be above the bot's own
            await visit.user.add_roles(role)
        await self._show(visit, role)

    async def _show(self, visit: Visit, role: discord.Role | None = None) -> None:
        say, settings = visit.say, visit.settings
        role = role or find_moderator_role(visit.server, settings)
        text = say(
            "setup-summary",
            language=say(f"choice-{visit.language}"),
            role=role.mention if role else say("setup-no-role"),
            muting=say(f"choice-{settings.muting}"),
            wins=say(f"choice-{settings.mafia_wins}"),
            zone=escape(settings.time_zone),
        )
        timers = [
            say("setup-timer", name=say(f"choice-timer-{name}"), seconds=value)
            for name, value in settings.timers
        ]
        sheet = Sheet(
            say("setup-title"), text, fields(say("setup-timers"), timers), footer=say("setup-footer")
        )
        create = Button(say("button-create_role"), action("create_role", 0), "primary")
        await visit.show(Screen(sheet=sheet, rows=() if role else ((create,),)))


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(ServerSetup(bot))
