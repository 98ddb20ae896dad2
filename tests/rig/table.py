"""A moderator and players who play a whole game as users do: they read messages and press what is offered."""

import asyncio
import re
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from bot.themes.theme import DEFAULT_MUSIC, builtin_themes
from bot.ui.actions import parse, unpack
from engine.rulesets import ruleset as ruleset_by_id
from locales import LANGUAGES, translator
from tests.rig.payloads import controls_of, text_of

READY = "Hosting on shard"
QUICK_TIMERS = {"roles": 5, "night": 5, "call": 5, "dawn": 5}
EPHEMERAL = 1 << 6
ACCEPTED, REFUSED = "✅", "⛔"
_TRY_AGAIN = tuple(
    translator(language)(f"refusal-{reason}")
    for language in LANGUAGES
    for reason in ("storage", "discord", "fault", "too_fast", "dm_failed", "stopping")
)
_STARTED = [translator(language)("refusal-already_started") for language in LANGUAGES]
_NOT_YET_HEARD = [translator(language)("time-unmutes") for language in LANGUAGES]
# A board's step is known by the first of these actions that it offers, of which the last two must stand out.
_STEPS = {
    "theme": "theme",
    "any_nickname": "nicknames",
    "done": "speech",
    "word": "vote",
    "ballot": "open_vote",
    "inbox": "roles",
    "menu": "night",
}
_ALWAYS_OFFERED, _PRIMARY = ("inbox", "menu"), 1


@dataclass(frozen=True)
class Pace:
    """Least and most seconds before a press, and before a speaker is done."""

    think: tuple[float, float] = (0, 0.2)
    speak: tuple[float, float] = (0, 0.2)
    retry: float = 1
    double_press: float = 0  # The share of presses that are made twice at the same moment.


class Receipt(NamedTuple):
    """Something that the bot told a person it had accepted."""

    user: int
    kind: str  # "join", "theme", "nickname" or "move".
    stage: int = 0
    words: tuple = ()


def offered(message, *names):
    """The custom_ids of a message's controls with one of these actions."""
    return [it for it in controls_of(message) if (action := parse(it)) and action.name in names]


def is_board(message):
    return bool(message["embeds"] and not message.get("flags", 0) & EPHEMERAL and offered(message, "panel"))


def accepted(exchange):
    """A press on the board that is accepted is answered with the board itself."""
    return bool(exchange and exchange.messages) and (
        exchange.text.startswith(ACCEPTED) or is_board(exchange.message)
    )


def _step_of(board):
    """The step that a board asks people to take, and the controls for it."""
    controls = controls_of(board)
    if offered(board, "done") and any(text in board["content"] for text in _NOT_YET_HEARD):
        return None, []
    for name, step in _STEPS.items():
        found = [
            it
            for it in offered(board, name)
            if name not in _ALWAYS_OFFERED or controls[it]["style"] == _PRIMARY
        ]
        if found:
            return step, found
    return None, []


class Table:
    """`await Table(rig, "forum").play()`, on a server of its own unless it is given one.

    At a step named in `held` people do nothing, until `carry_on`. `on_exchange` is called with every press.
    """

    def __init__(
        self,
        rig,
        ruleset="nmnl",
        *,
        players=None,
        computers=0,
        voice=True,
        server=None,
        locale="en-US",
        timers=QUICK_TIMERS,
        pace=None,
        seed=0,
        held=(),
        on_exchange=None,
        narrator=True,
    ):
        self.rig, self.ruleset, self.computers, self.timers = rig, ruleset, computers, timers
        self.pace, self.random, self.held = pace or Pace(), Random(seed), set(held)
        self.server = server = server or rig.server(locale=locale)
        self.text = server.text_channel("mafia")
        self.voice = server.voice_channel("mafia") if voice or ruleset == "nmnl" else None
        self.role = server.find_role("Moderator") or server.role("Moderator")
        self.moderator = server.person("Host", roles=[self.role])
        self.players = server.people(players or ruleset_by_id(ruleset).sizes[0] - computers)
        self.narrator, self.receipts = narrator, []
        self.theme = DEFAULT_MUSIC  # The id of the theme that everyone votes for.
        self.game_ids = []  # Of every game played here.
        self.game_id = self.board = self.prompt = self.step = None
        self.over = asyncio.Event()
        self._on_exchange = on_exchange
        self._latest = {}  # The newest message's id, by channel.
        self._menus = {}
        self._turn = None  # What the board last asked for, and of whom. A new object for each turn.
        self._tasks, self._failures = set(), []
        self._unwatch = [person.dms.watch(self._read_dm) for person in self.players]
        self._unwatch.append(self.text.watch(self._read_channel))

    async def play(self):
        try:
            await self.begin()
            await self.finish()
            await self.close_evening()
        finally:
            self.leave()
        return self

    async def begin(self):
        await self.open()
        await self.seat()
        await self.start()

    async def open(self):
        server = self.server
        for name, seconds in self.timers.items():
            await self.command(server.owner, "setup", timer=f"timer-{name}", seconds=seconds)
        if self.voice and not self.narrator:
            await self.command(server.owner, "setup", narrator="narrator-off")
        for person in [self.moderator, *self.players] if self.voice else ():
            person.join_voice(self.voice)
        place = {"voice": self.voice} if self.voice else {"text_only": True}
        await self.command(self.moderator, "startgame", ruleset=self.ruleset, **place)
        await self.rig.until(lambda: self.board, 600)

    async def seat(self):
        await asyncio.gather(*(self._press(person, self.board, "join", "join") for person in self.players))
        if self.computers:
            await self.command(self.moderator, "player computers", number=self.computers)

    async def start(self):
        answer = await self.command(self.moderator, "host start")
        if not accepted(answer) and not any(text in answer.text for text in _STARTED):
            raise RuntimeError(f"The game does not start: {answer.text}")

    async def rematch(self, new_theme=False):
        """Once a game is over, press Play again and start the next, with a vote for `self.theme` if asked."""
        ending, last = self.prompt, self.game_id
        await self._press(self.moderator, ending, "rematch")
        await self.rig.until(lambda: self.game_id != last, 600)
        self.step = None
        self.over.clear()
        await (self.command(self.moderator, "theme") if new_theme else self.start())

    async def close_evening(self):
        """Once a game is over, have the names given back and the summary posted."""
        await self.command(self.moderator, "host close")

    async def finish(self):
        await self.over.wait()
        if self._failures:
            raise self._failures[0]

    def leave(self):
        """Stop reading and pressing."""
        for task in self._tasks:
            task.cancel()
        while self._unwatch:
            self._unwatch.pop()()

    async def reach(self, step, seconds=120):
        """Wait until the board asks for this step, and return it. At "over" it is the ending."""
        try:
            await self.rig.until(lambda: self.step == step or self._failures, seconds)
        except TimeoutError as error:
            error.add_note(f"The table stands at {self.step}: {self.prompt and text_of(self.prompt)}")
            raise
        if self._failures:
            raise self._failures[0]
        return self.prompt

    def carry_on(self):
        self.held.clear()
        self._spawn(self._answer(self.step, self._turn))

    def move_to(self, channel):
        self.text = channel
        self._unwatch.append(channel.watch(self._read_channel))

    def called(self, prompt):
        """The player whom a prompt names first."""
        named = (int(user) for user in re.findall(r"<@(\d+)>", prompt["content"]))
        return next((person for user in named for person in self.players if person.id == user), None)

    async def command(self, person, command, /, **options):
        return await self.insist(lambda: person.slash(self.text, command, **options))

    async def insist(self, act, matters=lambda: True):
        """Act again until the bot gives an answer that is not "try again". None once it does not matter."""
        wait = self.pace.retry
        while matters():
            exchange = await self._sent(act())
            if exchange.messages and not any(text in exchange.text for text in _TRY_AGAIN):
                return exchange
            await asyncio.sleep(wait * self.random.uniform(0.5, 1.5))
            wait = min(2 * wait, 4 * self.pace.retry)
        return None

    def _sent(self, exchange):
        if self._on_exchange:
            self._on_exchange(exchange)
        return exchange

    def _is_new(self, message):
        channel, number = message["channel_id"], int(message["id"])
        is_new = number > self._latest.get(channel, 0)
        self._latest[channel] = max(number, self._latest.get(channel, 0))
        return is_new

    def _read_channel(self, message):
        if message.get("flags", 0) & EPHEMERAL:
            return
        if offered(message, "rematch"):
            if self._is_new(message):
                self.step, self.prompt, self._turn = "over", message, None
                self.over.set()
        elif is_board(message) and int(message["id"]) >= self._latest.get(message["channel_id"], 0):
            self._is_new(message)
            self._read_board(message)

    def _read_board(self, board):
        game_id = parse(offered(board, "panel")[0]).game_id
        if self.step == "over" and game_id == self.game_id:
            return
        if game_id != self.game_id:
            self.step = None
        self.board, self.game_id = board, game_id
        self.game_ids += [game_id] * (game_id not in self.game_ids)
        step, controls = _step_of(board)
        turn = [step, controls, step == "vote" and self.called(board)]
        is_new, self._turn = (False, self._turn) if turn == self._turn else (True, turn)
        if step:
            self.step, self.prompt = step, board
        if is_new and step and step not in self.held:
            self._spawn(self._answer(step, turn))

    def _read_dm(self, message):
        if self._is_new(message) and offered(message, "word") and "night" not in self.held:
            person = next(it for it in self.players if it.dms.id == int(message["channel_id"]))
            self._menus[person] = message
            self._spawn(self.make_move(person, message, lambda: self._menus[person] is message))

    def _spawn(self, work):
        def ended(task):
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                self._failures.append(task.exception())
                self.over.set()

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(ended)

    async def _answer(self, step, turn):
        def current():
            return self._turn is turn

        prompt = self.prompt
        if not current():
            return
        if step == "theme":
            await asyncio.gather(*(self._vote_for_theme(person, prompt) for person in self.players))
        elif step == "nicknames" and "❌" in str(prompt["embeds"]):  # or else all have kept theirs
            await asyncio.gather(
                *(self._press(it, prompt, "any_nickname", "nickname") for it in self.players)
            )
        elif step == "speech" and (speaker := self.called(prompt)):
            await self._speak(speaker, prompt, current)
        elif step == "vote":
            await self.make_move(self.called(prompt), prompt, current)
        elif step == "open_vote":
            await asyncio.gather(*(self._vote_in_writing(it, prompt, current) for it in self.players))
        if step in ("nicknames", "open_vote"):
            await self.insist(lambda: self.moderator.slash(self.text, "host skip"), current)

    async def _think(self):
        await asyncio.sleep(self.random.uniform(*self.pace.think))

    async def _press(self, person, message, name, receipt=None, matters=lambda: True):
        await self._think()
        button = offered(message, name)[0]
        exchange = await self.insist(lambda: person.press(self._on_screen(message, button), button), matters)
        if receipt and accepted(exchange):
            self.receipts.append(Receipt(person.id, receipt))
        return exchange

    async def _vote_for_theme(self, person, board):
        await self._think()
        select = offered(board, "theme")[0]
        options = controls_of(board)[select]["options"]
        theme = builtin_themes()[self.theme]
        choice = next(it for it in options if it["label"] in map(theme.name, LANGUAGES))
        if accepted(await self.insist(lambda: person.choose(board, select, [choice["value"]]))):
            self.receipts.append(Receipt(person.id, "theme", words=(int(choice["value"]),)))

    async def _speak(self, speaker, prompt, current):
        await asyncio.sleep(self.random.uniform(*self.pace.speak))
        done = offered(prompt, "done")[0]
        presses = [
            self.insist(lambda: speaker.press(self._on_screen(prompt, done), done), current)
            for _ in range(self._presses())
        ]
        await asyncio.gather(*presses)

    def _on_screen(self, message, custom_id):
        """A board may have been posted anew while someone thought."""
        meant, there = controls_of(message)[custom_id], controls_of(self.board or message).get(custom_id)
        is_same = is_board(message) and there and there.get("options") == meant.get("options")
        return self.board if is_same else message

    async def _vote_in_writing(self, person, prompt, current):
        ballot = await self._press(person, prompt, "ballot", matters=current)
        if ballot:
            await self.make_move(person, ballot.message, current)

    def _presses(self):
        return 1 + (self.random.random() < self.pace.double_press)

    async def make_move(self, person, menu, matters=lambda: True):
        """Go through a menu, word by word, up to a receipt or a refusal."""
        while controls := offered(menu, "send") or offered(menu, "word"):
            await self._think()
            custom_id = self._pick(controls)
            options = controls_of(menu)[custom_id].get("options")
            values = options and [self._pick(options)["value"]]
            presses = [self._choose(person, menu, custom_id, values, matters) for _ in range(self._presses())]
            exchange, *_ = await asyncio.gather(*presses)
            if exchange is None or accepted(exchange) or exchange.text.startswith(REFUSED):
                return exchange
            menu = exchange.message
        return None

    def _pick(self, choices):
        """Mostly the first, or a conviction, so that votes agree and games end."""
        decisive = [it for it in choices if isinstance(it, str) and "convict" in it]
        return (decisive or choices)[0] if self.random.random() < 0.7 else self.random.choice(choices)

    async def _choose(self, person, menu, custom_id, values, matters):
        def choose():
            return person.choose(self._on_screen(menu, custom_id), custom_id, values)

        exchange = await self.insist(choose, matters)
        if accepted(exchange):
            stage, words = parse(custom_id).arguments
            self.receipts.append(
                Receipt(person.id, "move", int(stage), unpack(words + "".join(values or ())))
            )
        return exchange
