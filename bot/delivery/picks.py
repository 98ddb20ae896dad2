"""Shows each mafioso their partners' picks in one DM a night, which is edited as they change."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.delivery.dms import DmChannels
from bot.delivery.rendering import Rendering
from bot.delivery.sender import nonce
from bot.games.hosted import HostedGame
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker
from bot.ui.message_spec import MessageSpec
from bot.ui.picks import night_number, picks_text
from engine import events as rule
from engine.events import Event
from engine.flow import events as flow
from engine.flow.picks import tonights_picks

QUIET_SECONDS = 2  # between updates, so that a change of mind costs one edit
STALE_SECONDS = 600  # after this, an edit would go unnoticed, so the message is sent again
_CHANGES = (rule.Ordered, rule.OrderDropped, rule.RoleChanged, flow.LeftAhead, flow.Substituted, flow.Undone)


class _Shown(NamedTuple):
    message_id: int
    text: str
    sent_at: float
    follow_up: discord.WebhookMessage | None = None  # while it can be edited through its token


class PicksKeeper:
    """It remembers its messages only until a restart, after which the next change sends a new one."""

    def __init__(
        self, hosted: HostedGame, client: discord.Client, dms: DmChannels, rendering: Rendering, tasks: Tasks
    ) -> None:
        self._hosted = hosted
        self._client = client
        self._dms = dms
        self._rendering = rendering
        self._night = 0
        self._shown: dict[tuple[int, str], _Shown] = {}  # by user and line
        self._unreachable: set[int] = set()  # with closed DMs, the menu of moves shows the picks
        self._updated_at = 0.0
        self._worker = Worker(tasks, self._update)

    def follow(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, _CHANGES) and self._may_concern_a_clan(event) for event in events):
            self._worker.wake()

    def _may_concern_a_clan(self, event: Event) -> bool:
        evening = self._hosted.evening
        if isinstance(event, rule.Ordered | flow.LeftAhead) and evening.game:
            return bool(evening.rules.lines(evening.game, event.move.seat))
        return evening.game is not None

    async def _update(self) -> None:
        if (wait := self._updated_at + QUIET_SECONDS - now()) > 0.01:
            self._worker.wake_in(wait)
            return
        render = self._rendering.context(self._hosted)
        if self._night != night_number(render):
            self._night, self._shown, self._unreachable = night_number(render), {}, set()
        for line, picks in tonights_picks(render.evening).items():
            text = picks_text(render, line, picks)
            for seat in picks.members:
                player = render.evening.players[seat]
                is_news = (player.user, line) in self._shown or any(it.seat != seat for it in picks.moves)
                if is_news and not player.computer and player.user not in self._unreachable:
                    try:
                        await self._show(player.user, line, text)
                    except discord.Forbidden:
                        self._unreachable.add(player.user)

    async def _show(self, user: int, line: str, text: str) -> None:
        shown = self._shown.get((user, line))
        if shown and shown.text == text:
            return
        self._updated_at = now()
        channel = self._client.get_partial_messageable(await self._dms.open(user))
        if shown:
            with suppress(discord.NotFound):
                message = channel.get_partial_message(shown.message_id)
                if now() - shown.sent_at < STALE_SECONDS:
                    if not (shown.follow_up and await self._dms.follow_ups.edit(shown.follow_up, text)):
                        shown = shown._replace(follow_up=None)
                        await message.edit(content=text)
                    self._shown[user, line] = shown._replace(text=text)
                    return
                await message.delete()
        if follow_up := await self._dms.follow_ups.send(channel.id, MessageSpec(text)):
            self._shown[user, line] = _Shown(follow_up.id, text, now(), follow_up)
            return
        purpose = f"picks {user} {self._night} {shown and shown.message_id} {text}"
        sent = await channel.send(text, nonce=nonce(self._client, self._hosted, purpose))
        self._shown[user, line] = _Shown(sent.id, text, now())
