"""`/setup`: a server's language, timers and moderator role."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from zoneinfo import available_timezones

import discord
from discord import app_commands

from bot.discord.command_texts import choices
from bot.discord.moderators import moderator_role as find_moderator_role
from bot.games.guild_settings import LONGEST_TIMER, SHORTEST_TIMER, Timers
from bot.ui.actions import action
from bot.ui.arrangements import schedule_lines
from bot.ui.message_spec import Button, EmbedSpec, MessageSpec, fields
from bot.ui.text import escape
from bot.ui.typed import letters
from cogs.support.base import Cog, handles, suggesting, with_context
from cogs.support.context import Context
from cogs.support.moderating import NARRATOR_STATES
from engine.moves import Refused
from locales import LANGUAGES


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


async def _zone_names(ctx: Context) -> Iterable[tuple[str, str]]:
    return [(zone, zone) for zone in _zones() if not zone.startswith("Etc/")]


def _zone(typed: str) -> str:
    """By its whole name or by its city, in any letter case."""
    wanted = typed.strip().casefold()
    found = [zone for zone in _zones() if zone.casefold() == wanted]
    # Not among the Etc zones, whose signs are the reverse of what people mean.
    cities = [zone for zone in _zones() if "GMT" not in zone]
    found += [zone for zone in cities if letters(zone.split("/")[-1]) == letters(wanted)]
    if not found:
        raise Refused("unknown_time_zone")
    return found[0]


def _require_manager(ctx: Context) -> None:
    if not ctx.interaction.permissions.manage_guild:
        raise Refused("managers_only")


class GuildSetup(Cog):
    @app_commands.command(name="setup")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(
        language=choices(LANGUAGES),
        muting=choices(("strict", "relaxed", "off")),
        mafia_wins=choices(("majority", "parity")),
        timer=choices(f"timer-{name}" for name in Timers.model_fields),
        narrator=choices(NARRATOR_STATES),
        graveyard=choices(("graveyard-on", "graveyard-off")),
    )
    @app_commands.autocomplete(time_zone=suggesting(_zone_names))
    @with_context
    async def setup_command(
        self,
        ctx: Context,
        language: str | None = None,
        moderator_role: discord.Role | None = None,
        create_role: bool = False,
        muting: str | None = None,
        mafia_wins: str | None = None,
        time_zone: str | None = None,
        timer: str | None = None,
        seconds: app_commands.Range[int, SHORTEST_TIMER, LONGEST_TIMER] | None = None,
        narrator: str | None = None,
        graveyard: str | None = None,
    ) -> None:
        _require_manager(ctx)
        if (timer is None) != (seconds is None):
            raise Refused("timer_needs_seconds")
        changes = {
            "language": language,
            "moderator_role": moderator_role and moderator_role.id,
            "muting": muting,
            "mafia_wins": mafia_wins,
            "time_zone": time_zone and _zone(time_zone),
            "timers": timer and dict(ctx.settings.timers) | {timer.removeprefix("timer-"): seconds},
        }
        given: dict[str, object] = {name: value for name, value in changes.items() if value}
        if narrator:
            given["narrator"] = narrator == "narrator-on"
        if graveyard:
            given["graveyard"] = graveyard == "graveyard-on"
        if given:
            ctx.settings = await self.bot.guild_settings.change(ctx.require_guild().id, **given)
            self.bot.delivery.guild_changed(ctx.require_guild().id)
        await (self.create_role(ctx) if create_role else self._show(ctx))

    @handles("create_role")
    async def create_role(self, ctx: Context) -> None:
        _require_manager(ctx)
        guild, name = ctx.require_guild(), ctx.say("moderator-role-name")
        role = discord.utils.get(guild.roles, name=name)
        if not guild.me.guild_permissions.manage_roles and role is None:
            raise Refused("cannot_create_role")
        role = role or await guild.create_role(name=name, permissions=discord.Permissions.none())
        ctx.settings = await self.bot.guild_settings.change(guild.id, moderator_role=role.id)
        assert isinstance(ctx.user, discord.Member)
        with suppress(discord.Forbidden):  # an older role of that name may be above the bot's own
            await ctx.user.add_roles(role)
        await self._show(ctx, role)

    async def _show(self, ctx: Context, role: discord.Role | None = None) -> None:
        say, settings = ctx.say, ctx.settings
        role = role or find_moderator_role(ctx.require_guild(), settings)
        text = say(
            "setup-summary",
            language=say(f"choice-{ctx.language}"),
            role=role.mention if role else say("setup-no-role"),
            muting=say(f"choice-{settings.muting}"),
            wins=say(f"choice-{settings.mafia_wins}"),
            zone=escape(settings.time_zone),
        )
        text += "\n" + say("setup-narrator", state="on" if settings.narrator else "off")
        text += "\n" + say("setup-graveyard", state="on" if settings.graveyard else "off")
        timers = [
            say("setup-timer", name=say(f"choice-timer-{name}"), seconds=value)
            for name, value in settings.timers
        ]
        hours = schedule_lines(say, settings.schedule, settings.time_zone, has_call=True)
        listed = fields(say("setup-timers"), timers) + fields(say("setup-deadlines"), hours)
        embed = EmbedSpec(say("setup-title"), text, listed, footer=say("setup-footer"))
        create = Button(say("button-create_role"), action("create_role", 0), "primary")
        await ctx.show(MessageSpec(embed=embed, rows=() if role else ((create,),)))
