"""Who a member is, what the table calls them, and the edits that make Discord show the one or the other.

A member's entry in the undo log is the one source of their own nickname. It is written when they take a seat,
and kept from game to game until they have that nickname back. Its `after` lists the nicknames that are only
borrowed: those that the bot has set, and those that members gave themselves for the check. A borrowed
nickname is never taken for the member's own, nor for a new one. The table's name for them is `Player.name`.
"""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

import discord

from bot.delivery.undo_log import DOUBT_SECONDS, REASON, GuildEdit, UndoLog
from bot.discord import errors, patches
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.runtime import now
from bot.storage import Change
from engine.flow import nicknames
from engine.flow.names import is_touched_up, seat_in, with_seat

Nickname = str | None  # None for a member who has none
LAG_SECONDS = 15  # for which the cache may still show a nickname that we have changed
log = logging.getLogger(__name__)


def may_rename(member: discord.Member) -> bool:
    me = member.guild.me
    return (
        me.guild_permissions.manage_nicknames
        and member.id != member.guild.owner_id
        and member.top_role < me.top_role
    )


@lru_cache(maxsize=8192)
def borrowed(change: Change) -> tuple[Nickname, ...]:
    return tuple(name for name in json.loads(change.after or "[]") if name != change.before)


def is_from_a_game(nickname: Nickname, change: Change) -> bool:
    """Whether it is a borrowed one, even if the member has touched it up since."""
    if nickname is None or nickname == change.before:
        return nickname in borrowed(change)
    return any(it and (it == nickname or is_touched_up(nickname, it)) for it in borrowed(change))


class Nicknames:
    def __init__(
        self,
        client: discord.Client,
        games: GameService,
        guild_id: int,
        undo_log: UndoLog,
        is_kept: Callable[[discord.Member], bool],
    ) -> None:
        """`is_kept` says whose nickname stays for now, between two games."""
        self._is_kept = is_kept
        self._client = client
        self._games = games
        self._guild_id = guild_id
        self._undo_log = undo_log
        self._writing = asyncio.Lock()  # an entry is read, changed and written as one step
        # By user, each until a time: what we have set, and what we may have set.
        self._answered: dict[int, tuple[Nickname, float]] = {}
        self._unanswered: dict[int, dict[str, float]] = {}
        self._returning: set[int] = set()
        self._returned: set[int] = set()  # by a request that Discord answered, so we need not ask again
        self._refused: set[tuple[int, str]] = set()

    def own_name(self, member: discord.Member) -> str:
        """What a member is called outside the game."""
        return self._own_nickname(member) or member.global_name or member.name

    def is_borrowed(self, member: discord.Member) -> bool:
        """Whether a member goes by a game's nickname now."""
        return self._own_nickname(member) != self._nickname(member)

    async def notice(self, hosted: HostedGame, member: discord.Member) -> None:
        """Takes in what a seated member is called now, unless that is our own doing or an earlier game's."""
        member = member.guild.get_member(member.id) or member
        evening, entry, nickname = hosted.evening, self._entry(member.id), self._nickname(member)
        if not nicknames.is_open(evening):
            return
        if not evening.rules.format.nicknames.required and self._plays_under_a_nickname(member.id):
            return
        usual = nicknames.is_before_theme(evening)
        # Under a theme, a nickname that is touched up is a new one for the check.
        is_old = entry and (is_from_a_game(nickname, entry) if usual else nickname in borrowed(entry))
        if not is_old:
            name = nickname or member.global_name or member.name
            undone = member.id in self._returning  # by our request under way, so we must set it again
            await self._games.run_quietly(hosted, nicknames.rename, member.id, name, undone)
        if evening.rules.format.nicknames.required:
            async with self._writing:
                if nickname == self._nickname(member) and hosted.evening.seat_of(member.id) is not None:
                    await self._note(hosted, member.id, nickname, usual=usual)

    def _plays_under_a_nickname(self, user: int) -> bool:
        games = (it.evening for it in self._games.of_user(user) if it.guild_id == self._guild_id)
        return any(it.rules.format.nicknames.required and not nicknames.is_before_theme(it) for it in games)

    def member_changed(self, member: discord.Member) -> None:
        """The cache is right again once it shows our last edit, or a nickname that we never asked for."""
        entry, (answered, _) = self._entry(member.id), self._answered.get(member.id, (member.nick, 0))
        if member.nick == answered or entry is None or member.nick not in (entry.before, *borrowed(entry)):
            self._answered.pop(member.id, None)

    def waiting(self, guild: discord.Guild) -> bool:
        """Whether any of the table's nicknames is still to be set."""
        return any(edit.awaited_by for edit in self.edits(guild))

    def next_change(self) -> float:
        """When the next of our beliefs runs out, or 0 if there is none."""
        self._drop_old_beliefs()
        ends = [it[1] for it in self._answered.values()] + [
            max(it.values()) for it in self._unanswered.values()
        ]
        return min(ends, default=0)

    def _drop_old_beliefs(self) -> None:
        moment = now()
        self._answered = {user: it for user, it in self._answered.items() if it[1] > moment}
        self._unanswered = {user: it for user, it in self._unanswered.items() if max(it.values()) > moment}

    def edits(self, guild: discord.Guild) -> Iterator[GuildEdit]:
        """The table's nicknames are set before any is given back."""
        self._drop_old_beliefs()
        in_use: set[int] = set()
        seated: set[int] = set()
        for hosted in self._games.in_guild(guild.id):
            evening = hosted.evening
            for seat, player in enumerate(evening.players if evening.rules.format.nicknames.required else ()):
                seated.add(player.user)
                if player.kept and player.presence != "here" and evening.step.kind == "lobby":
                    continue  # they have left voice since the last game
                if evening.game or evening.step.kind == "seating" or player.name != player.usual_name:
                    in_use.add(player.user)
                    if name := self._due(guild, hosted, seat):
                        rename = partial(self._set, guild, hosted, player.user, name)
                        yield GuildEdit(("nickname", player.user), rename, awaited_by=hosted)
        for entry in self._undo_log.of_kind("nickname"):
            user = entry.user_id
            if user in in_use:
                continue
            member = guild.get_member(user)
            shown = self._nickname(member) if member else self._answered.get(user, (entry.before,))[0]
            if is_from_a_game(shown, entry):
                if member and may_rename(member) and not self._is_kept(member):
                    yield GuildEdit(("nickname", user), partial(self._give_back, member, entry))
            elif user not in seated and user not in self._unanswered:
                yield GuildEdit(("nickname", user), partial(self._close, guild, entry))

    def _due(self, guild: discord.Guild, hosted: HostedGame, seat: int) -> str | None:
        """The nickname that has to be set for a seat now."""
        evening, player = hosted.evening, hosted.evening.players[seat]
        if player.computer or (evening.is_solo and player.name == player.usual_name):
            return None
        user, name = player.user, with_seat(seat, player.name)
        given = (entry := self._entry(user)) is not None and name in borrowed(entry)
        doubtful = name in self._unanswered.get(user, ())
        if evening.game and given and not doubtful:
            return None  # from the deal on, a member who changes it is not overruled
        member = guild.get_member(user)
        if member is None:
            shown, allowed = (
                name if given and not doubtful else None,
                guild.me.guild_permissions.manage_nicknames,
            )
        else:
            shown = self._nickname(member)
            allowed = shown != name and may_rename(member)
        if not allowed or shown == name or (user, name) in self._refused:
            return None
        if evening.game or evening.step.kind == "seating":
            return name
        # Seats may still change, and until they stand a nickname is not worth an edit for its number alone.
        has_it = shown is not None and shown == with_seat(seat_in(shown) or 0, player.name)
        return name if player.assigned and not has_it and not nicknames.fault(evening, player) else None

    def _entry(self, user: int) -> Change | None:
        return self._undo_log.get((self._guild_id, user, "nickname", 0))

    def _nickname(self, member: discord.Member) -> Nickname:
        answered, until = self._answered.get(member.id, (None, 0))
        return answered if until > now() else (member.guild.get_member(member.id) or member).nick

    def _own_nickname(self, member: discord.Member) -> Nickname:
        entry, nickname = self._entry(member.id), self._nickname(member)
        return entry.before if entry and is_from_a_game(nickname, entry) else nickname

    async def _note(self, hosted: HostedGame, user: int, nickname: Nickname, *, usual: bool) -> None:
        entry = self._entry(user)
        if entry and nickname in borrowed(entry):
            await self._write(hosted, user, entry.before, borrowed(entry))  # it is this game's entry now
        else:
            own = (
                nickname if entry is None or (usual and not is_from_a_game(nickname, entry)) else entry.before
            )
            await self._write(hosted, user, own, [*self._unanswered.get(user, ()), nickname])

    async def _write(self, hosted: HostedGame, user: int, own: Nickname, names: Iterable[Nickname]) -> None:
        after = json.dumps([name for name in dict.fromkeys(names) if name != own])
        entry = Change(self._guild_id, user, "nickname", 0, hosted.id, own, after)
        if entry != self._entry(user):
            await self._undo_log.replace(entry)

    async def _set(self, guild: discord.Guild, hosted: HostedGame, user: int, name: str) -> None:
        self._returned.discard(user)
        try:
            member = guild.get_member(user) or await guild.fetch_member(user)
            if not may_rename(member):
                self._refused.add((user, name))
                return
            self._unanswered.setdefault(user, {})[name] = now() + DOUBT_SECONDS
            await self._borrow(hosted, member, name)
            edited = await member.edit(nick=name, reason=REASON)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            self._refused.add((user, name))
            if not isinstance(error, discord.NotFound):
                await self._games.run_quietly(hosted, nicknames.note_refusal, user, name)
        else:
            if edited and edited.nick != name:  # Discord trims some characters
                self._refused.add((user, name))
                await self._borrow(hosted, member, edited.nick)
            self._believe(user, edited.nick if edited else name)
        doubts = {other: until for other, until in self._unanswered.pop(user, {}).items() if other != name}
        if doubts:
            self._unanswered[user] = doubts

    async def _borrow(self, hosted: HostedGame, member: discord.Member, name: Nickname) -> None:
        async with self._writing:
            entry, shown = self._entry(member.id), self._nickname(member)
            own, earlier = (entry.before, borrowed(entry)) if entry else (shown, ())
            await self._write(hosted, member.id, own, [*earlier, shown, name])

    async def _give_back(self, member: discord.Member, entry: Change) -> None:
        self._returning.add(member.id)
        try:
            with suppress(discord.NotFound):
                await patches.edit_member(self._client, self._guild_id, member.id, REASON, nick=entry.before)
        except discord.HTTPException as error:
            if error.status != 400 or not errors.is_refusal(error) or entry.before is None:
                raise
            # AutoMod has come to forbid their own nickname, and none is better than the game's.
            log.warning("Guild %d refuses a member's own nickname, so they get none", self._guild_id)
            async with self._writing:
                await self._undo_log.replace(replace(self._entry(member.id) or entry, before=None))
            return
        finally:
            self._returning.discard(member.id)
        self._believe(member.id, entry.before)
        if member.id not in self._unanswered:
            self._returned.add(member.id)

    def _believe(self, user: int, nickname: Nickname) -> None:
        self._answered[user] = nickname, now() + LAG_SECONDS

    async def _close(self, guild: discord.Guild, entry: Change) -> None:
        """Forgets an entry, after asking Discord if only the cache says that it may go."""
        user = entry.user_id
        if borrowed(entry) and user not in self._answered and user not in self._returned:
            with suppress(discord.NotFound):
                member = await guild.fetch_member(user)
                self._believe(user, member.nick)
                if is_from_a_game(member.nick, entry):
                    if may_rename(member):
                        await self._give_back(member, entry)
                    else:
                        await guild.query_members(user_ids=[user])  # so that we hear when they change it
                    return
        async with self._writing:
            games = [it.evening for it in self._games.of_user(user) if it.guild_id == guild.id]
            if entry == self._entry(user) and not any(it.rules.format.nicknames.required for it in games):
                await self._undo_log.forget(entry)
                self._returned.discard(user)
                self._refused = {it for it in self._refused if it[0] != user}
