"""A member of a simulated server, who can do what a person can: run commands, press, choose and type."""

from collections.abc import Sequence
from typing import Any

import simcord

from bot.demo.messages import Control, Message, Reply, messages_in
from bot.ui.actions import unpack
from engine.moves import Word

_CANNOT_DM = 50007

Shown = Message | Reply


class NotOffered(LookupError):
    """No button or option does what the person wanted."""


class Person:
    def __init__(self, env: simcord.Env, actor: simcord.MemberActor, channel: simcord.ChannelHandle) -> None:
        self._env = env
        self.actor = actor
        self.channel = channel  # where their commands are run
        self.id = actor.id

    def __repr__(self) -> str:
        return f"<Person {self.name}>"

    @property
    def nickname(self) -> str | None:
        return self._env.backend.get_member(self.actor.guild.id, self.id).nick

    @property
    def name(self) -> str:
        return self.nickname or self.actor.name

    @property
    def muted(self) -> bool:
        return self._env.backend.get_member(self.actor.guild.id, self.id).mute

    @property
    def dms(self) -> list[Message]:
        return messages_in(self._env, self.actor.user.dm_channel.id)

    @property
    def menu(self) -> Message | None:
        """The latest menu of moves in their DMs."""
        return next((message for message in reversed(self.dms) if message.offers("word")), None)

    async def slash(self, command: str, /, **options: Any) -> Reply:
        options = {name: it.actor if isinstance(it, Person) else it for name, it in options.items()}
        return self._reply(await self.actor.slash(self.channel, command, **options), self.channel.id)

    async def slash_in_dm(self, command: str, /, **options: Any) -> Reply:
        return self._reply(await self.actor.user.slash(command, **options), self.actor.user.dm_channel.id)

    async def complete(self, command: str, option: str, typed: str = "", /, **filled: Any) -> dict[str, str]:
        """What autocomplete offers: values by label."""
        found = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        return {choice["name"]: choice["value"] for choice in found}

    async def write(self, text: str) -> Reply:
        """Types in the bot's DM."""
        seen = len(self.dms)
        await self.actor.send_dm(text)
        return Reply(self.dms[seen:])

    async def press(self, shown: Shown, action: str, label: str = "") -> Reply:
        """Uses the first button or option of an action whose label holds these words."""
        for control in shown.offers(action):
            if label in control.label:
                return await self.use(shown, control)
        raise NotOffered(f"{action} {label!r} is not among {shown.controls}, in {shown}")

    async def use(self, shown: Shown, control: Control) -> Reply:
        messages = shown.messages if isinstance(shown, Reply) else [shown]
        handle = next(message.handle for message in messages if control in message.controls)
        hands = self._hands(handle.channel_id)
        if control.value is None:
            return self._reply(await hands.click(handle, custom_id=control.custom_id), handle.channel_id)
        return self._reply(
            await hands.select(handle, [control.value], custom_id=control.custom_id), handle.channel_id
        )

    async def fill_in(self, asked: Reply, text: str) -> Reply:
        """Submits the form with one field that a press opened."""
        assert asked.result
        hands = self._hands(asked.channel_id)
        return self._reply(await hands.submit_modal(asked.result, {"text": text}), asked.channel_id)

    async def pick(self, menu: Shown, words: Sequence[Word]) -> Reply:
        """Goes through a menu, word by word, to the receipt or the refusal of a move."""
        words, given = tuple(words), 0
        while True:
            if given == len(words) - 1 and (form := _leading_to(menu.offers("write"), words, given - 1)):
                return await self.fill_in(await self.use(menu, form), str(words[-1]))
            step = _leading_to(menu.offers("word"), words, given)
            if step is None:
                raise NotOffered(f"{words} cannot be chosen in {menu}")
            given, menu = len(_words(step)), await self.use(menu, step)
            if menu.refused:
                return menu
            if given == len(words):
                send = _leading_to(menu.offers("send"), words, given - 1)
                return await self.use(menu, send) if send else menu

    async def rename(self, nickname: str | None) -> None:
        """In Discord's own settings, without the bot."""
        self._env.backend.edit_member(self.actor.guild.id, self.id, {"nick": nickname})
        await self._env.settle()

    async def join_voice(self, channel: simcord.ChannelHandle) -> None:
        # On Discord a server mute outlives leaving voice, and simcord forgets it.
        self._env.backend.set_voice_state(self.actor.guild.id, self.id, channel.id, mute=self.muted)
        await self._env.settle()

    async def leave_voice(self) -> None:
        await self.actor.leave_voice()

    def close_dms(self) -> None:
        self._env.inject_error("POST", self._dm_path, status=403, code=_CANNOT_DM, times=None)

    def open_dms(self) -> None:
        faults = self._env.backend.faults
        faults[:] = [fault for fault in faults if fault["path"] != self._dm_path]

    @property
    def _dm_path(self) -> str:
        return f"/channels/{self.actor.user.dm_channel.id}/messages"

    def _hands(self, channel_id: int) -> simcord.MemberActor | simcord.UserHandle:
        return self.actor if self._env.backend.get_channel(channel_id).guild_id else self.actor.user

    def _reply(self, result: simcord.InteractionResult, channel_id: int) -> Reply:
        if not result.acknowledged:
            return Reply([], result, channel_id)
        first = [] if result.deferred else [result.response]
        sent = [self._env.backend.get_message(channel_id, it.id) for it in (*first, *result.followups) if it]
        return Reply([Message(self._env, stored) for stored in sent], result, channel_id)


def _words(control: Control) -> tuple[Word, ...]:
    return unpack(control.arguments[1] + (control.value or ""))


def _leading_to(controls: list[Control], words: tuple[Word, ...], beyond: int) -> Control | None:
    """The control that spells more than `beyond` of the words, and nothing else."""
    return next(
        (it for it in controls if len(said := _words(it)) > beyond and said == words[: len(said)]), None
    )
