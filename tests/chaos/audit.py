"""Compares what people were told and shown with what the bot stored. It shares no code with delivery."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, field

from engine import codec
from engine.events import Acted, Ordered, Voted
from engine.flow import events as flow
from engine.flow.evolve import evolve, rebuild
from engine.flow.state import ABORTED, Evening
from tests.rig.payloads import controls_of
from tests.rig.table import EPHEMERAL, REFUSED, Receipt, is_board

# The bot deletes a game's messages when it closes the game.
_COPY_LETTERS = """
CREATE TABLE IF NOT EXISTS composed (game_id, number, user_id, payload);
CREATE TRIGGER IF NOT EXISTS copy_letter AFTER INSERT ON letter
BEGIN INSERT INTO composed VALUES (new.game_id, new.number, new.user_id, new.payload); END;
"""
_PRESS = 3  # The type of its interaction.
_DM_PROBE = "👋"  # Sent at every press on Join, to find closed DMs.
_SUMMARY = "🌃"  # The evening's summary is in no game's outbox, and may be posted once.
_PICKS = "🔪"  # The mafia's picks are kept up to date like the board, outside the outbox.


@dataclass
class Findings:
    """Each list holds one line for each thing that is wrong."""

    games: int = 0
    moves: int = 0
    messages: int = 0
    packets: int = 0
    interactions: int = 0
    unfinished: list = field(default_factory=list)
    lost: list = field(default_factory=list)
    doubled: list = field(default_factory=list)
    missing: list = field(default_factory=list)
    out_of_order: list = field(default_factory=list)
    muted: list = field(default_factory=list)
    renamed: list = field(default_factory=list)
    overwrites: list = field(default_factory=list)
    undecryptable: list = field(default_factory=list)
    unanswered: list = field(default_factory=list)
    invalid: list = field(default_factory=list)
    rate_limited: list = field(default_factory=list)

    @property
    def wrong(self):
        return {name: lines for name, lines in vars(self).items() if isinstance(lines, list) and lines}


def _parts(text, title, description, custom_ids):
    """Each line, and then the rest, since a message of the record takes the board's notes along.

    A countdown is brought up to date on sending, so it is left out.
    """

    def plain(words):
        return " ".join(re.sub(r"<t:\d+:\w>", "", words or "").split())

    rest = (plain(title), plain(description), *custom_ids)
    return [*filter(None, map(plain, (text or "").splitlines())), *[rest] * any(rest)]


def _parts_of_message(message):
    embed = next(iter(message["embeds"]), {})
    return _parts(message["content"], embed.get("title"), embed.get("description"), controls_of(message))


def _parts_of_letter(letter):
    embed, rows = letter.get("sheet") or {}, letter.get("rows", ())
    actions = [it["action"] for row in rows for it in (row if isinstance(row, list) else [row])]
    custom_ids = [action for action in actions if not action.startswith("https://")]
    return _parts(letter.get("text"), embed.get("title"), embed.get("text"), custom_ids)


def _is_follow_up_in_a_dm(message):
    """The only other new message that a table's press brings there is a refusal."""
    is_after_press = message["interaction_metadata"]["type"] == _PRESS
    return "guild_id" not in message and is_after_press and not message["content"].startswith(REFUSED)


def _in_order(parts, posted):
    """A game's last messages may mingle with the next game's first."""
    rest = iter(posted)
    return all(part in rest for part in parts)


def receipts_due(events):
    """The receipts that stored events bear out."""
    return [receipt for receipt, _ in _borne_out(events)]


def unstored(receipts, games):
    """The receipts that none of these games' events bear out. An event serves for one receipt."""
    due = [it for events in games for it in _borne_out(events)]
    told, stored = Counter(receipts), Counter(receipt for receipt, _ in due)
    lost, spare = told - stored, stored - told
    for receipt, earlier_stages in due:
        for earlier in (receipt._replace(stage=stage) for stage in earlier_stages):
            if spare[receipt] and lost[earlier]:
                spare[receipt] -= 1
                lost[earlier] -= 1
    return list(lost.elements())


def _borne_out(events):
    """Each receipt, with the earlier stages whose menus serve for it: a daily order may be begun by day."""
    opened, *rest = events
    evening = Evening(opened.terms, opened.moderator)
    for position, event in enumerate(rest, 1):
        match event:
            case flow.Undone():
                evening = rebuild(events[: position + 1])
                continue
            case flow.Joined():
                yield Receipt(event.user, "join"), ()
            case flow.ThemeVoted():
                yield Receipt(event.user, "theme", words=(event.option,)), ()
            case flow.Renamed():
                yield Receipt(event.user, "nickname"), ()
            case Ordered() | Voted() | Acted() | flow.LeftAhead():
                user = evening.players[event.move.seat].user
                is_daily_order = evening.terms.pace == "daily" and isinstance(event, Ordered | flow.LeftAhead)
                earlier = range(evening.dawn_serial, evening.stage_serial) if is_daily_order else ()
                yield Receipt(user, "move", evening.stage_serial, event.move.words), earlier
        evolve(evening, event)


class Audit:
    """Make it once the bot has started, and `watch` each table before it opens."""

    def __init__(self, rig):
        self._rig = rig
        self._tables = {}
        self._posted = defaultdict(list)
        self._refused = []
        with closing(self.connect()) as database:
            database.executescript(_COPY_LETTERS)
        rig.world.subscribers.append(self._note_message)
        rig.requests.watchers.append(self._note_request)

    def connect(self):
        return sqlite3.connect(self._rig.directory / "data" / "nocturne.sqlite3", timeout=60)

    def query(self, sql, *values):
        with closing(self.connect()) as database:
            return database.execute(sql, values).fetchall()

    def events(self, table, game_id=None):
        rows = self.query(
            "SELECT body FROM event WHERE game_id = ? ORDER BY number", game_id or table.game_id
        )
        return [codec.decode(body) for (body,) in rows]

    def watch(self, table):
        self._tables[table] = self._state_of(table)
        return table

    def is_settled(self, table):
        """Whether the bot holds that nothing is left to tell or undo."""
        closed = self.query("SELECT 1 FROM game WHERE id = ? AND status = 'closed'", table.game_id)
        return closed and not self.query("SELECT 1 FROM change WHERE guild_id = ?", table.server.id)

    def _note_message(self, event, message):
        if event != "MESSAGE_CREATE" or int(message["author"]["id"]) != self._rig.world.bot_user.id:
            return
        if message["type"] or message.get("flags", 0) & EPHEMERAL:
            return
        if message.get("interaction_metadata") and not _is_follow_up_in_a_dm(message):
            return
        is_direct = "guild_id" not in message and message["content"].startswith((_DM_PROBE, _PICKS))
        if not (is_direct or is_board(message)):
            self._posted[int(message["channel_id"])] += _parts_of_message(message)

    def _note_request(self, request):
        if request.status in (401, 403, 429) or (request.error or {}).get("code") == 50035:
            self._refused.append(request)

    def _state_of(self, table):
        world, server = self._rig.world, table.server
        members = world.guilds[server.id].members
        return {
            "muted": {user: member.mute for user, member in members.items()},
            "renamed": {user: member.nick for user, member in members.items()},
            "overwrites": {
                (channel.id, it.target_id): (it.allow, it.deny)
                for channel in filter(None, (table.text, table.voice))
                for it in world.channels[channel.id].overwrites
            },
        }

    def findings(self, *tables):
        found = Findings()
        for table in tables or self._tables:
            for game_id in table.game_ids or [None]:
                found.games += 1
                rows = self.query("SELECT winner FROM game WHERE id = ? AND status = 'closed'", game_id)
                if (
                    not rows
                    or rows[0][0] in (None, ABORTED)
                    or (game_id == table.game_id and table.step != "over")
                ):
                    found.unfinished.append(f"game {game_id} ({table.ruleset}) stands at {table.step}")
            call = table.server.call
            found.packets += len(call.packets) + call.undecryptable
            found.undecryptable += [f"game {table.game_id}"] * call.undecryptable
            if table.game_id:
                self._check_moves(table, found)
                self._check_messages(table, found)
            self._check_members(table, found)
        for request in self._refused:
            line = f"{request.status} for {request.method} {request.path}: {request.error}"
            (found.rate_limited if request.status == 429 else found.invalid).append(line)
        found.invalid += [f"{it.method} {it.path}: {why}" for it, why in self._rig.requests.violations]
        return found

    def _check_moves(self, table, found):
        found.moves += len(table.receipts)
        lost = unstored(table.receipts, [self.events(table, game_id) for game_id in table.game_ids])
        found.lost += [f"game {table.game_id}: {receipt}" for receipt in lost]

    def _check_messages(self, table, found):
        due = defaultdict(lambda: defaultdict(list))  # By reader and game.
        sql = "SELECT user_id, payload FROM composed WHERE game_id = ? ORDER BY number"
        for game_id in table.game_ids:
            for user, payload in self.query(sql, game_id):
                letter = json.loads(payload)
                found.messages += not letter.get("note")
                if letter.get("note") != "passing":
                    due[user][game_id] += _parts_of_letter(letter)
        readers = {None: table.text} | {it.id: it.dms for it in (table.moderator, *table.players)}
        for user, channel in readers.items():
            posted, place = self._posted[channel.id], f"game {table.game_id}, {user or 'channel'}"
            meant = Counter(part for parts in due[user].values() for part in parts)
            meant.update({it for it in posted if isinstance(it, tuple) and it[0].startswith(_SUMMARY)})
            extra, absent = Counter(posted) - meant, meant - Counter(posted)
            found.doubled += [f"{place}: {shape}" for shape in extra.elements()]
            found.missing += [f"{place}: {shape}" for shape in absent.elements()]
            if not extra and not absent and not all(_in_order(it, posted) for it in due[user].values()):
                found.out_of_order.append(place)
        left = [it for it in table.text.messages if is_board(it)]
        found.doubled += [f"game {table.game_id}: a board that was never deleted" for _ in left]

    def _check_members(self, table, found):
        before, after = self._tables[table], self._state_of(table)
        for kind, stood in before.items():
            for user in stood.keys() | (after[kind].keys() if kind == "overwrites" else set()):
                if stood.get(user) != after[kind].get(user):
                    line = f"game {table.game_id}: {user} had {stood.get(user)}, has {after[kind].get(user)}"
                    getattr(found, kind).append(line)
