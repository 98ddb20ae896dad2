"""Takes each gathering from its announcement to its lobby. Every step may be repeated after a crash."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.delivery.dms import DmChannels
from bot.games.guild_settings import GuildSettingsStore
from bot.games.registry import Registry
from bot.gathering import messages, posts, scheduled_events
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker
from bot.storage.gatherings import Gathering, Gatherings, Outcome
from bot.ui.message_spec import MessageSpec

REMINDER_SECONDS = 30 * 60
LATEST_SECONDS = 3600  # after the hour, for a bot that was down
NOTICE_SECONDS = 6 * 24 * 3600  # a weekly evening is announced the day after the last
_LONGEST_SLEEP = 6 * 3600  # the machine's clock may be set meanwhile
_SOON = 0.01

Opener = Callable[[discord.Guild, Gathering], Awaitable[tuple[Outcome, str]]]


def following(gathering: Gathering, moment: float) -> Gathering | None:
    """The first evening of a weekly gathering that is still ahead, at the same time by the wall clock."""
    if not gathering.weekly:
        return None
    later = replace(gathering, id=0, message_id=None, event_id=None, reminded=False)
    while later.starts_at <= max(moment, gathering.starts_at):
        next_week = datetime.fromisoformat(later.local_time) + timedelta(weeks=1)
        later = replace(later, local_time=next_week.isoformat())
    return replace(later, announce_at=max(later.starts_at - NOTICE_SECONDS, moment))


class Schedule:
    def __init__(
        self,
        client: discord.Client,
        store: Gatherings,
        guild_settings: GuildSettingsStore,
        games: Registry,
        dms: DmChannels,
        tasks: Tasks,
        open_evening: Opener,
    ) -> None:
        self._client = client
        self._store = store
        self._guild_settings = guild_settings
        self._games = games
        self._dms = dms
        self._tasks = tasks
        self._open_evening = open_evening
        self._workers: dict[int, dict[int, Worker]] = defaultdict(dict)  # by server and gathering
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, guild_id: int) -> asyncio.Lock:
        """Held by whoever changes a server's gatherings or their announcements."""
        return self._locks.setdefault(guild_id, asyncio.Lock())

    def adopt(self, guild_id: int, gathering_id: int) -> Worker:
        workers = self._workers[guild_id]
        if gathering_id not in workers:
            workers[gathering_id] = Worker(self._tasks, partial(self._advance, guild_id, gathering_id))
        return workers[gathering_id]

    def wake(self, guild_id: int) -> None:
        for worker in self._workers.get(guild_id, {}).values():
            worker.wake_now()

    def wake_idle(self) -> None:
        """Those that have been waiting for their server to arrive."""
        for workers in self._workers.values():
            for worker in workers.values():
                if not worker.alarm_set:
                    worker.wake()

    async def announcement(self, gathering: Gathering) -> MessageSpec:
        answers = await self._store.answers(gathering.id)
        return messages.announcement(gathering, answers, await self._role_id(gathering.guild_id))

    async def _role_id(self, guild_id: int) -> int | None:
        guild, settings = self._client.get_guild(guild_id), await self._guild_settings.load(guild_id)
        role = guild.get_role(settings.gathering_role or 0) if guild else None
        return role.id if role else None

    async def _advance(self, guild_id: int, gathering_id: int) -> None:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return
        async with self.lock(guild_id):
            while gathering := await self._store.get(gathering_id):
                if gathering.outcome:
                    await self._finish(guild, gathering)
                elif due := await self._step(guild, gathering):
                    self.adopt(guild_id, gathering_id).wake_in(min(due - now(), _LONGEST_SLEEP))
                    return
            for ahead in await self._store.ahead(guild_id):  # next week's is new
                self.adopt(guild_id, ahead.id).wake()
            self._workers[guild_id].pop(gathering_id, None)

    async def _step(self, guild: discord.Guild, gathering: Gathering) -> float | None:
        """Does the next thing that is due, or returns when something will be."""
        moment, start, store = now() + _SOON, gathering.starts_at, self._store
        remind_at = start - REMINDER_SECONDS
        if guild.get_channel(gathering.channel_id) is None:
            await store.settle(gathering.id, "homeless", "", now(), None)
        elif moment > start + LATEST_SECONDS or (moment >= start and gathering.message_id is None):
            await store.settle(gathering.id, "missed", "", now(), following(gathering, now()))
        elif moment >= start:
            outcome, detail = await self._open_evening(guild, gathering)
            later = None if outcome == "hostless" else following(gathering, now())
            await store.settle(gathering.id, outcome, detail, now(), later)
        elif moment < gathering.announce_at:
            return gathering.announce_at
        elif gathering.message_id is None:
            message_id = await posts.announce(self._client, gathering, await self._role_id(guild.id))
            # An evening that is announced at short notice needs no reminder.
            await store.note(gathering.id, message_id=message_id, reminded=moment >= remind_at)
        elif moment >= remind_at and not gathering.reminded:
            if users := await store.answers(gathering.id):
                spec = messages.reminder(gathering, users)
                await posts.follow_up(self._client, gathering, gathering.channel_id, spec, remind_at)
            await store.note(gathering.id, reminded=True)
        elif gathering.event_id is None:
            event_id = await scheduled_events.create(guild, gathering) if gathering.message_id else 0
            await store.note(gathering.id, event_id=event_id)
        else:
            return start if gathering.reminded else remind_at
        return None

    async def _finish(self, guild: discord.Guild, gathering: Gathering) -> None:
        channel = guild.get_channel(gathering.channel_id)
        if channel is None or not channel.permissions_for(guild.me).send_messages:
            await self._tell_host(gathering)
        elif gathering.message_id:
            await self._tell_channel(gathering, gathering.message_id)
        await scheduled_events.settle(guild, gathering)
        await self._store.delete(gathering.id)

    async def _tell_host(self, gathering: Gathering) -> None:
        if gathering.host_id and gathering.outcome in ("homeless", "refused"):
            with posts.unless_refused("a DM"):
                channel_id, spec = await self._dms.open(gathering.host_id), messages.last_word(gathering, ())
                await posts.follow_up(self._client, gathering, channel_id, spec, gathering.settled_at or 0)

    async def _tell_channel(self, gathering: Gathering, message_id: int) -> None:
        answers, settled_at = await self._store.answers(gathering.id), gathering.settled_at or 0
        table = self._games.in_channel(gathering.guild_id, gathering.channel_id)
        seated = {player.user for player in table.evening.people} if table else set()
        awaited = [user for user in answers if user not in seated]
        if gathering.outcome in ("refused", "opened") and gathering.host_id not in (0, *answers, *seated):
            awaited.append(gathering.host_id)
        is_news = gathering.outcome != "missed" and now() < settled_at + LATEST_SECONDS
        if (awaited or gathering.outcome == "hostless") and (is_news or now() < gathering.starts_at):
            spec = messages.last_word(gathering, awaited)
            await posts.follow_up(self._client, gathering, gathering.channel_id, spec, settled_at)
        announced = self._client.get_partial_messageable(gathering.channel_id).get_partial_message(message_id)
        with posts.unless_refused("the last edit"):
            await announced.edit(**messages.announcement(gathering, answers, None).arguments())
