"""Takes a script's steps and notes, in order, all that one person could see, hear or find out by trying."""

from random import Random

from bot.games import clock as clocks
from bot.games.guild_settings import GuildSettings
from bot.games.hosted import HostedGame
from bot.narrator import script as narrator
from bot.themes import neutral_theme
from bot.ui import board, cards, event_lines, graveyard, menus, messages, panel, picks, prompts
from bot.ui.render_context import RenderContext
from bot.ui.wording import Wording
from engine.flow import guesses, legal, play, silence, talk, timing
from engine.flow.state import QUEUE_STEPS, VOTING_STEPS
from engine.moves import Refusal
from engine.rulesets.forum.abilities import BOSS_ORDERS
from engine.rulesets.forum.catalogue import CATALOGUE
from engine.rulesets.nmnl.roles import ABILITIES
from tests.secrecy.script import FIRST_PLAYER, SPECTATOR, Stage

SETTINGS = GuildSettings()
_FORUM = [*BOSS_ORDERS, *(ability for role in CATALOGUE.values() for ability in role.abilities)]
VERBS = {
    "nmnl": sorted({"pass", "vote", "abstain", "acquit", "convict", *(it.verb for it in ABILITIES)}),
    "forum": sorted({"pass", "red", "blue", "copy", "kill:red", "kill:black", *(it.verb for it in _FORUM)}),
}


def sights(script, observer, language="en"):
    witness = Witness(script, observer, language)
    for step in script.steps:
        witness.take(*step)
        if step == ("look",):
            witness.look()
    return witness.seen


class Witness(Stage):
    def __init__(self, script, observer, language):
        self.seat, self.user = observer, SPECTATOR if observer is None else FIRST_PLAYER + observer
        self.language, self.seen, self.lasting = language, [], {}
        self.clock, self.now = clocks.Clock(), 1_800_000_000
        self.probing = Random(0)
        super().__init__(script.terms, script.setup)

    @property
    def render(self):
        evening = self.evening
        hosted = HostedGame(
            7, 1, 2, 3 if evening.terms.voice else None, self.language, 0, evening, self.clock
        )
        say = Wording.of(self.language, evening)
        return RenderContext(hosted, evening, self.clock, SETTINGS, neutral_theme(), say, True)

    def take(self, kind, *arguments):
        if kind == "time":
            self.now = self.clock.deadline
        super().take(kind, *arguments)

    def changed(self, before, events):
        evening = self.evening
        self.clock = clocks.advance(self.clock, evening, events, SETTINGS, self.now)
        if evening.game is None:
            return
        for user, _, spec, _ in messages.messages_for(self.render, before, events):
            if user in (None, self.user):
                self.seen.append(("channel" if user is None else "dm", spec))
        # A command that says nothing and cuts nothing short must not even show that it happened.
        if lines := narrator.lines_for(self.render, before, events):
            self.seen.append(("narrator", self.now, lines, list(narrator.foreseen(self.render))))
        everyone = [SPECTATOR, evening.moderator, *(player.user for player in evening.players)]
        if evening.step.kind not in QUEUE_STEPS | VOTING_STEPS:  # there one look is enough
            self.notice("board", board.board(self.render, {}))
        self.notice("prompt", prompts.prompt(self.render) if not evening.over else None)
        self.notice("clock", self.clock.deadline)
        if self.seat is not None:
            self.notice("picks", picks.partners_picks(self.render, self.seat))
        self.notice("mutes", [silence.is_muted(evening, "strict", user) for user in everyone])
        self.notice("write bars", silence.barred_from_writing(evening))

    def notice(self, what, state):
        """What stays in view counts each time that it changes."""
        if self.lasting.get(what) != state:
            self.lasting[what] = state
            self.seen.append((what, state))

    def look(self):
        render, evening, seat = self.render, self.evening, self.seat
        self.notice("board", board.board(render, {}))
        # Any member with the moderator role gets this panel, and so does a moderator who plays.
        self.seen.append(("panel", panel.panel(render, secrets=False)))
        if moment := evening.moment:
            self.seen.append(
                ("undo", event_lines.moment(render.say, moment.what, moment.seat), moment.serial)
            )
        self.seen += [("refusal", it[1:], self.answer(*it)) for it in self.commands()]
        if seat not in evening.game.living:
            self.seen.append(("graveyard", graveyard.menu(render, self.user)))
        if seat is not None:
            self.seen.append(("card", cards.role_card(render, seat), messages.private_history(render, seat)))
            self.seen.append(("menu", menus.move_menu(render, seat), menus.vote_menu(render, seat)))
            self.seen += [("choices", it, legal.choices(evening, seat, it)) for it in self.openings()]

    def openings(self):
        """The first words of this seat's moves, of which menus and autocomplete offer the next."""
        for voting in (False, True):
            for verb in legal.choices(self.evening, self.seat, voting=voting).values:
                yield (verb,)
                yield from ((verb, it) for it in legal.choices(self.evening, self.seat, (verb,)).values[:4])

    def commands(self):
        evening, user, seats = self.evening, self.user, range(len(self.evening.players))
        yield from [(talk.see_secrets, user), (play.ask_floor, user), (timing.skip, evening.step_serial)]
        for line in (None, "mafia", "mafia:red", "mafia:black", "police", "maniac", "graveyard"):
            yield talk.whisper, user, line, "Anyone there?"
        yield from ((guesses.guess, user, "Onlooker", seat, True) for seat in seats[:4])
        words = [*seats, *seats, *self.rules.roles, "mafia", "boss", "count"]
        moves = [
            (verb, *self.probing.choices(words, k=self.probing.choice([0, 1, 1, 1, 2])))
            for verb in VERBS[self.rules.book]
        ]
        for verb in () if self.seat is None else legal.choices(evening, self.seat).values:
            moves += [(verb, word) for word in (*seats, *legal.choices(evening, self.seat, (verb,)).values)]
        moves += [(verb, seat) for verb in ("find", "silence") if self.rules.house for seat in seats[:2]]
        if self.rules.spoken:  # a move at any hour is not offered while it has no target
            moves += [(verb, seat) for verb in sorted(self.rules.instant_verbs) for seat in seats]
        for move in dict.fromkeys(moves):
            yield play.make_move, user, evening.stage_serial, move

    def answer(self, command, *arguments):
        decision = self.rehearse(command, *arguments)
        return decision if isinstance(decision, Refusal) else "accepted"


def difference(pair, language="en"):
    """The first thing that the observer sees in one twin and not in the other."""
    first, second = ([*sights(script, pair.observer, language), ("end",)] for script in pair.scripts)
    return next(((one, other) for one, other in zip(first, second, strict=False) if one != other), None)
