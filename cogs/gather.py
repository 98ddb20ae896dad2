"""`/gather`: announcing an evening, answering, the opt-in role, and calling it off."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import discord
from babel.dates import format_datetime
from discord import app_commands

from bot.client import Nocturne
from bot.gathering import messages, scheduled_events, times
from bot.gathering.schedule import Schedule, following
from bot.runtime import now
from bot.runtime.pool import WorkerFailed
from bot.storage.gatherings import Gathering
from bot.ui.actions import action
from bot.ui.message_spec import Button, MessageSpec, button_rows
from bot.ui.text import escape
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, charge, handles, suggesting, with_context
from cogs.support.channel_checks import check_channels, own_voice_channel
from cogs.support.context import Context
from cogs.support.gathered import open_evening
from cogs.support.rule_sets import any_rules, named_rules
from engine.moves import Refused
from engine.rulesets import DEFAULT_RULESET

MOST_AHEAD = 10
_SECONDS_TO_READ = 60
_SURE = {"yes": True, "maybe": False, "no": None}


def _voice_for(ctx: Context, moderator: discord.Member) -> discord.VoiceChannel | None:
    """An evening is announced long before anyone is in voice, so other signs are read too."""
    here = ctx.require_guild().get_channel(ctx.interaction.channel_id or 0)
    rooms = [it for it in ctx.require_guild().voice_channels if it != ctx.require_guild().afk_channel]
    only = rooms[0] if len(rooms) == 1 else None
    return own_voice_channel(moderator) or (here if isinstance(here, discord.VoiceChannel) else only)


def _question(ctx: Context, typed: str, reading: times.TimeReading, *terms: object) -> MessageSpec:
    say = ctx.say
    buttons = [
        Button(
            format_datetime(it, "EEE, d MMMM, HH:mm", locale=ctx.language),
            action("gather_at", 0, int(it.timestamp()), *terms),
            "primary",
        )
        for it in reading.times
    ]
    lines = [
        say(f"gather-ask-{reading.doubt}", typed=say.echo(typed), days=times.FARTHEST_DAYS),
        say("gather-ask-pick" if buttons else "gather-ask-again"),
        say("gather-zone", zone=escape(ctx.settings.time_zone)),
    ]
    return MessageSpec("\n".join(lines), rows=button_rows(buttons, 2))


class Gather(Cog):
    def __init__(self, bot: Nocturne) -> None:
        super().__init__(bot)
        self._store = bot.database.gatherings
        self._schedule = Schedule(
            bot,
            self._store,
            bot.guild_settings,
            bot.games,
            bot.delivery.dms,
            bot.tasks,
            partial(open_evening, bot),
        )

    async def cog_load(self) -> None:
        for place in await self._store.served(self.bot.settings.shard_count, self.bot.settings.shard_ids):
            self._schedule.adopt(*place)

    @Cog.listener()
    async def on_games_resumed(self, _: object) -> None:
        self._schedule.wake_idle()

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_available")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        self._schedule.wake(guild.id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._schedule.wake(channel.guild.id)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(ruleset=suggesting(any_rules))
    @with_context
    async def gather(
        self,
        ctx: Context,
        when: app_commands.Range[str, 1, 100] | None = None,
        weekly: bool = False,
        ruleset: str = DEFAULT_RULESET,
        voice: discord.VoiceChannel | None = None,
        text_only: bool = False,
    ) -> None:
        moderator, chosen = require_moderator(ctx), await named_rules(ctx, ruleset)
        rules = chosen.file.rules
        if when is None:
            await ctx.reply(messages.listing(ctx.say, await self._store.ahead(ctx.require_guild().id)))
            return
        if text_only and (voice or rules.format.speaking.aloud):
            raise Refused("voice_or_text" if voice else "voice_rules")
        voice = None if text_only else voice or _voice_for(ctx, moderator)
        if voice is None and not text_only:
            raise Refused("no_voice_channel")
        voice_id = voice.id if voice else 0
        check_channels(ctx, rules, voice_id or None)
        charge(ctx)
        asked = (when, now(), ctx.settings.time_zone, ctx.language)
        try:
            reading = await self.bot.runtime.pool.run(times.read, *asked, seconds=_SECONDS_TO_READ)
        except WorkerFailed:
            raise Refused("time_not_read") from None
        terms = (str(int(weekly or reading.weekly)), chosen.key, str(voice_id))
        if reading.doubt:
            await ctx.reply(_question(ctx, when, reading, *terms))
        else:
            await self.announce(ctx, str(int(reading.times[0].timestamp())), *terms)

    @handles("gather_at")
    async def announce(self, ctx: Context, start: str, weekly: str, ruleset: str, voice: str) -> None:
        require_moderator(ctx)
        guild, zone, voice_id = ctx.require_guild(), ctx.settings.time_zone, int(voice) or None
        if int(start) <= now():
            raise Refused("time_has_passed")
        chosen = await named_rules(ctx, ruleset)
        is_set = chosen.origin != "built_in"
        channel_id = check_channels(ctx, chosen.file.rules, voice_id)
        local_time = datetime.fromtimestamp(int(start), ZoneInfo(zone)).replace(tzinfo=None).isoformat()
        gathering = Gathering(
            guild.id,
            channel_id,
            voice_id,
            chosen.file.ruleset,
            ctx.language,
            ctx.user.id,
            local_time,
            zone,
            weekly == "1",
            now(),
            set_key=chosen.key if is_set else None,
            set_name=chosen.file.name.of(ctx.language) if is_set else None,
        )
        async with self._schedule.lock(guild.id):
            ahead = await self._store.ahead(guild.id)
            if any((it.channel_id, it.starts_at) == (channel_id, gathering.starts_at) for it in ahead):
                raise Refused("gathered_already")
            if len(ahead) >= MOST_AHEAD:
                raise Refused("too_many_gatherings", number=MOST_AHEAD)
            gathering = replace(gathering, id=await self._store.add(gathering))
            self._schedule.adopt(guild.id, gathering.id).wake()
        say = ctx.say
        lines = [say("gather-done", when=messages.when(gathering))]
        if zone == "UTC":
            lines.append(say("gather-zone", zone=zone))
        if not scheduled_events.may_create(guild, voice_id):
            lines.append(say("gather-no-event"))
        await ctx.show(MessageSpec("\n".join(lines)))

    async def _ahead(self, ctx: Context, gathering_id: str) -> Gathering:
        gathering = await self._store.get(int(gathering_id))
        if gathering is None or gathering.outcome or gathering.guild_id != ctx.require_guild().id:
            raise Refused("gathering_over")
        return gathering

    @handles("attend")
    async def attend(self, ctx: Context, gathering_id: str, answer: str) -> None:
        async with self._schedule.lock(ctx.require_guild().id):
            gathering, sure = await self._ahead(ctx, gathering_id), _SURE[answer]
            others = (await self._store.answers(gathering.id)).keys() - {ctx.user.id}
            if sure is not None and len(others) >= messages.MOST_ANSWERS:
                raise Refused("gathering_full", number=messages.MOST_ANSWERS)
            await self._store.answer(gathering, ctx.user.id, sure=sure)
            await ctx.edit_pressed(await self._schedule.announcement(gathering))

    @handles("call_off")
    async def ask_to_call_off(self, ctx: Context, gathering_id: str) -> None:
        require_moderator(ctx)
        gathering, say = await self._ahead(ctx, gathering_id), ctx.say
        ways = ("once", "all") if gathering.weekly else ("it",)
        buttons = [
            Button(say(f"button-call_off_{way}"), action("called_off", 0, gathering.id, way), "danger")
            for way in ways
        ]
        keep = Button(say("button-keep_gathering"), action("cancel", 0))
        question = say("gather-call-off", when=messages.when(gathering))
        await ctx.show(MessageSpec(question, rows=((*buttons, keep),)))

    @handles("called_off")
    async def call_off(self, ctx: Context, gathering_id: str, way: str) -> None:
        require_moderator(ctx)
        async with self._schedule.lock(ctx.require_guild().id):
            gathering = await self._ahead(ctx, gathering_id)
            later = following(gathering, now()) if way == "once" else None
            await self._store.settle(gathering.id, "cancelled", "", now(), later)
        self._schedule.wake(ctx.require_guild().id)
        if later:
            await ctx.answer("gather-skipped", when=messages.when(later))
        else:
            await ctx.answer("gather-called-off")

    @handles("gather_bell")
    async def toggle_role(self, ctx: Context) -> None:
        guild, member = ctx.require_guild(), ctx.user
        assert isinstance(member, discord.Member)
        charge(ctx)
        if not guild.me.guild_permissions.manage_roles:
            raise Refused("cannot_give_role")
        role = await self._role(ctx)
        if role >= guild.me.top_role:
            raise Refused("cannot_give_role")
        if member.get_role(role.id):
            await member.remove_roles(role)
            await ctx.answer("gather-bell-off")
        elif role.permissions <= guild.default_role.permissions and role.id != ctx.settings.moderator_role:
            await member.add_roles(role)
            await ctx.answer("gather-bell-on", role=role.mention)
        else:
            raise Refused("role_has_powers", name=escape(role.name))

    async def _role(self, ctx: Context) -> discord.Role:
        """Always one that the bot made: a role of the same name may open doors."""
        guild = ctx.require_guild()
        async with self._schedule.lock(guild.id):
            role_id = (await self.bot.guild_settings.load(guild.id)).gathering_role
            role = guild.get_role(role_id or 0)
            if role_id and role is None:  # one that is just made may not have come through the gateway yet
                role = discord.utils.get(await guild.fetch_roles(), id=role_id)
            if role is None:
                role = await guild.create_role(
                    name=ctx.say("gather-role"), permissions=discord.Permissions.none(), mentionable=True
                )
                await self.bot.guild_settings.change(guild.id, gathering_role=role.id)
            return role
