"""One person's call on the bot, by command, press or DM: who they are, their game, and how to answer."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.client import Nocturne
from bot.delivery.panels import Shown
from bot.games.guild_settings import GuildSettings
from bot.games.hosted import HostedGame
from bot.ui.message_spec import MessageSpec, specs
from bot.ui.render_context import RenderContext
from bot.ui.text import MESSAGE_LIMIT, shorten
from bot.ui.wording import Wording
from engine.moves import Refused
from locales import Language


def _language_of(locale: discord.Locale | None) -> Language:
    return "ru" if locale is discord.Locale.russian else "en"


class Context:
    """Every answer is private to the user."""

    def __init__(
        self, bot: Nocturne, source: discord.Interaction | discord.Message, game_id: int = 0
    ) -> None:
        self.bot = bot
        self.source = source
        self.user = source.author if isinstance(source, discord.Message) else source.user
        self.guild = source.guild
        self.game_id = game_id  # named by the button, or chosen for a DM
        self.settings = GuildSettings()
        self.acting_for: int | None = None  # the seat for which the moderator enters a move
        self._hosted: HostedGame | None = None
        self._answering = asyncio.Lock()  # a deferral may be under way

    @property
    def interaction(self) -> discord.Interaction:
        assert isinstance(self.source, discord.Interaction)
        return self.source

    def require_guild(self) -> discord.Guild:
        """Refuses whoever asks in a DM."""
        if self.guild is None:
            raise Refused("server_only")
        return self.guild

    @property
    def games(self) -> list[HostedGame]:
        """The games that the user may mean."""
        games = self.bot.games
        if self.game_id:
            named = games.get(self.game_id)
            return [named] if named and (self.guild is None or self.guild.id == named.guild_id) else []
        if self.guild is None:
            return games.of_user(self.user.id) or games.with_graveyard_visitor(self.user.id)
        if here := games.in_channel(self.guild.id, self.interaction.channel_id or 0):
            return [here]
        return [
            hosted
            for hosted in games.in_guild(self.guild.id)
            if hosted.evening.moderator == self.user.id or hosted.evening.seat_of(self.user.id) is not None
        ]

    @property
    def games_for_talk(self) -> list[HostedGame]:
        """Words in a DM may also be meant for the graveyard of a game that the user only watches."""
        is_open = self.guild is None and not self.game_id
        visited = self.bot.games.with_graveyard_visitor(self.user.id) if is_open else []
        return list(dict.fromkeys([*self.games, *visited]))

    @property
    def hosted(self) -> HostedGame:
        """Once found, the game is kept, even if this very request ends it."""
        if self._hosted is None:
            games = self.games
            if not games:
                raise Refused("game_over" if self.game_id else "no_game")
            live = [hosted for hosted in games if hosted.evening.terms.pace == "live"]
            if len(games) > 1 and (len(live) != 1 or self.guild):
                raise Refused("which_game")
            self._hosted = (live or games)[0]
        return self._hosted

    @property
    def seat(self) -> int:
        """The user's seat in a game whose roles are dealt, or the one that they act for."""
        evening = self.hosted.evening
        seat = evening.seat_of(self.user.id) if self.acting_for is None else self.acting_for
        if seat is None:
            raise Refused("not_playing", evening.rules.clauses.table)
        if evening.game is None:
            raise Refused("not_dealt", evening.rules.clauses.deal)
        return seat

    @property
    def render(self) -> RenderContext:
        render = self.bot.delivery.rendering.context(self.hosted)
        return render if self.acting_for is None else replace(render, acting_for=self.acting_for)

    @property
    def language(self) -> Language:
        if self.guild:
            return self.settings.language or _language_of(self.guild.preferred_locale)
        if games := self.games:
            return games[0].language
        if isinstance(self.source, discord.Message):
            return "ru" if any("а" <= letter <= "я" for letter in self.source.content.lower()) else "en"
        return _language_of(self.source.locale)

    @property
    def say(self) -> Wording:
        hosted = self._hosted
        return Wording.of(hosted.language, hosted.evening) if hosted else Wording(self.language)

    @property
    def values(self) -> list[str]:
        """What was chosen in a select, or written in a form's fields."""
        data: Any = self.interaction.data
        inputs = (
            it for row in data.get("components", ()) for it in row.get("components") or [row["component"]]
        )
        return [*data.get("values", ()), *(it.get("value") or "" for it in inputs)]

    @property
    def _is_on_private_message(self) -> bool:
        pressed = self.source.message if isinstance(self.source, discord.Interaction) else None
        return pressed is not None and (self.guild is None or pressed.flags.ephemeral)

    async def answer(self, key: str, /, **variables: str | int) -> None:
        await self.show(MessageSpec(self.say(key, **variables)))

    async def answer_lines(self, lines: Sequence[str]) -> None:
        for spec in specs(lines):
            await self.reply(spec)

    async def show(self, spec: MessageSpec) -> Shown:
        """In place of the private message whose button was pressed, or else as a reply."""
        if not self._is_on_private_message:
            return await self.reply(spec)
        pressed = self.interaction.message
        assert pressed
        await self.bot.delivery.panels.let_go(pressed.id)
        await self.edit_pressed(self._headed(spec))
        return Shown(pressed.id, self.interaction.edit_original_response)

    def _headed(self, spec: MessageSpec) -> MessageSpec:
        """A player's menus and refusals say "you", so the moderator is reminded whom that means."""
        if self.acting_for is None:
            return spec
        heading = self.say.detail("entering-for", (self.acting_for,))
        return replace(spec, text=shorten(f"{heading}\n{spec.text}", MESSAGE_LIMIT))

    async def edit_pressed(self, spec: MessageSpec) -> None:
        """Answers a press by changing its message, even a public one."""
        async with self._answering:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**spec.arguments())
            else:
                await self.interaction.response.edit_message(**spec.arguments())

    async def update_board(self) -> bool:
        """Answers a press on the live board with the board as it is now. False for any other request."""
        if not isinstance(self.source, discord.Interaction) or self.hosted.evening.over:
            return False
        return await self.bot.delivery.of_game(self.hosted).board.answer(self.source, self.edit_pressed)

    async def reply(self, spec: MessageSpec, files: Sequence[discord.File] = ()) -> Shown:
        arguments = self._headed(spec).arguments()
        if files:
            arguments["files"] = list(files)
        if not spec.rows:
            del arguments["view"]
        if isinstance(self.source, discord.Message):
            sent = await self.source.channel.send(**arguments)
            return Shown(sent.id, sent.edit)
        arguments["ephemeral"] = self.guild is not None
        async with self._answering:
            # After a deferred press the "original response" is the pressed message, which may be public.
            if self.source.response.is_done():
                followup = await self.source.followup.send(**arguments, wait=True)
                return Shown(followup.id, followup.edit)
            first = await self.source.response.send_message(**arguments)
            return Shown(first.message_id or 0, self.source.edit_original_response)

    async def acknowledge(self, key: str, /, **variables: str | int) -> None:
        """For what the board shows anyway: only a request from elsewhere is answered in words."""
        if not await self.update_board():
            await self.answer(key, **variables)

    async def ask(
        self, title: str, action: str, label: str, longest: int, *, editing: str | None = None
    ) -> None:
        """Opens a form with one field, which for `editing` is large and may be emptied.

        It must be the first answer.
        """
        form = discord.ui.Modal(title=title, custom_id=action, timeout=None)
        field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="text",
            max_length=longest,
            style=discord.TextStyle.short if editing is None else discord.TextStyle.paragraph,
            default=editing or None,
            required=editing is None,
        )
        form.add_item(discord.ui.Label(text=label, component=field))
        form.stop()  # it is routed by its action, like a button
        async with self._answering:
            await self.interaction.response.send_modal(form)

    async def defer(self) -> None:
        async with self._answering:
            if not self.interaction.response.is_done():
                thinking = self.interaction.message is None
                await self.interaction.response.defer(ephemeral=self.guild is not None, thinking=thinking)
