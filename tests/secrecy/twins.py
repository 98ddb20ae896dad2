"""Plays two deals side by side. The town sees the same things happen, and behind them the orders differ."""

from functools import cache
from random import Random
from typing import NamedTuple

from engine.flow import legal
from engine.flow.state import Terms
from engine.moves import PASS, Move
from engine.rulesets import ruleset
from tests.secrecy.deals import MAFIA, RANKS, circle, hides_roles, twin_deals
from tests.secrecy.script import Script, Stage

# Orders that show in no report, as long as no coin comes up and they keep away from the phase's fate.
BLOCKS = {"block", "cheat", "drink"}
QUESTIONS = {"check", "compare", "watch", "peek", "search", "hire", "find"}
QUIET = (
    BLOCKS | QUESTIONS | {"heal", "guard", "hunt", "mark", "alibi", "prosecute", "post", "bribe", "confess"}
)
# P4: nothing tells these that they were blocked. Nor does an order of theirs matter a night later.
UNANSWERED = {"citizen", "postman", "rake", "prosecutor"}
# The pairs of each ruleset, by the role of the observer. None is a spectator.
OBSERVERS = {
    "nmnl": [None, *ruleset("nmnl").roles],
    "forum": [None, "werewolf", "rank1", "rank2", *ruleset("forum").roles],
    "forum49": [None, *dict.fromkeys(ruleset("forum49").only_cast.roles)],
}


class Pair(NamedTuple):
    observer: int | None
    scripts: tuple[Script, Script]


@cache
def pair(ruleset_id, number):
    random, roles = Random(f"{ruleset_id}/{number}"), OBSERVERS[ruleset_id]
    return pair_under(ruleset_id, None, roles[number % len(roles)], number, random)


def pair_under(ruleset_id, house, role, number, random):
    deals = twin_deals(ruleset(ruleset_id, house), role, random)
    daily = ruleset_id != "nmnl" and number % 3 == 0
    terms = Terms(ruleset_id, "daily" if daily else "live", voice=not daily, house=house)
    twins = Twins(deals, terms, random)
    twins.play(takes_over=number % 2 == 1)
    return Pair(deals.observer, tuple(stage.script for stage in twins.stages))


def pairs(ruleset_id):
    return (pair(ruleset_id, number) for number in range(len(OBSERVERS[ruleset_id])))


class Twins:
    def __init__(self, deals, terms, random):
        self.observer, self.fates, self.random = deals.observer, deals.fates, random
        self.stages = [Stage(terms, setup) for setup in deals.setups]
        self.known = circle(deals.setups[0], self.observer)

    @property
    def evening(self):
        """For what is public."""
        return self.stages[0].evening

    def both(self, *step):
        for stage in self.stages:
            stage.take(*step)

    def play(self, *, takes_over):
        self.both("look")
        for index, fate in enumerate(self.fates):
            if index % 2 == 0:
                self.night(fate)
                continue
            if takes_over and index == 1 and self.observer is not None:
                self.both("hand_over", self.observer)
            self.day(fate)
            for stage in self.stages:  # while the observer lives, the graveyard is told every role
                lives = self.observer in stage.game.living
                stage.take("graveyard", 0, " ".join(stage.game.roles) if lives else "Boo")
        self.both("look")

    def night(self, fate):
        while self.evening.step.kind != "night":
            self.both("time")
        plots = self._plots(fate)
        shared = self._shared_orders(plots)
        for stage, plot in zip(self.stages, plots, strict=True):
            for seat in self.random.sample(stage.game.living, len(stage.game.living)):
                if seat not in self._confidants():
                    self._backstage(stage, seat, plot)
        for seat, words in shared.items():
            self.both("move", seat, words)
        self._remind()
        self.both("look")
        self.both("time")
        if self.evening.step.kind == "call":
            for stage, plot in zip(self.stages, plots, strict=True):
                for seat, words in plot.items():
                    if words[0] == "save":
                        stage.take("move", seat, words)
            self.both("look")
            self.both("time")

    def day(self, fate):
        if fate.what == "removed":
            for step in [("remove", fate.seat), ("look",), ("undo",), ("remove", fate.seat)]:
                self.both(*step)
        if self.evening.rules.spoken:
            self._spoken_day(fate)
        else:
            self._written_day(fate)

    def _spoken_day(self, fate):
        while self.evening.step.kind not in ("vote", "joint_vote"):
            self.both("time")
        self.both("look")
        while (step := self.evening.step).kind != "night":
            if step.kind == "joint_vote":
                self._joint_vote(fate)
            elif step.kind != "vote":
                if step.kind in ("last_word", "parting") and hides_roles(self.evening.rules):
                    self.both("look")
                self.both("time")
            elif fate.what != "hanged" or step.seat == fate.seat:
                self.both("skip")
            else:
                trial = self.evening.game.ballot.kind == "trial"
                self.both("move", step.seat, ("convict",) if trial else ("vote", fate.seat))

    def _joint_vote(self, fate):
        serial, trial = self.evening.step_serial, self.evening.game.ballot.kind == "trial"
        for seat in legal.waiting_voters(self.evening) if fate.what == "hanged" else ():
            if seat != fate.seat:
                self.both("move", seat, ("convict",) if trial else ("vote", fate.seat))
        if self.evening.step_serial == serial:
            self.both("skip")

    def _written_day(self, fate):
        """By so wide a margin that no secret weight (D3) decides."""
        self._remind()
        for seat in legal.waiting_voters(self.evening):
            others = [other for other in self.evening.game.living if other not in (seat, fate.seat)]
            hangs = fate.what == "hanged" and seat != fate.seat and (seat < 4 or self.random.random() < 0.6)
            self.both("move", seat, ("red", fate.seat) if hangs else ("blue", self.random.choice(others)))
        for stage in self.stages if self.evening.terms.pace == "daily" else ():
            for seat in set(stage.game.living) - self._confidants():
                self._feint(stage, seat)
        self.both("look")

    def _remind(self):
        if self.evening.terms.pace == "daily":
            self.both("remind")

    def _confidants(self):
        """The observer, a sergeant's commissar, and a lone clan's members. Their orders are the same."""
        if self.observer is None:
            return set()
        role, clans = self.evening.game.roles[self.observer], self.evening.game.setup.clans
        return self.known if role == "sergeant" or (role in MAFIA and not clans) else {self.observer}

    def _is_seen(self, plot):
        """Of two clans, a member sees only the votes in their own."""
        votes = {f"kill:{clan}" for clan, seats in self.evening.game.setup.clans if self.observer in seats}
        return bool(plot.keys() & self._confidants()) or any(words[0] in votes for words in plot.values())

    def _plots(self, fate):
        """For each twin, the orders that bring the fate about, each by other hands if it can be."""
        ways = [self._ways(stage, fate) for stage in self.stages]
        if not all(ways):
            assert fate.what == "silenced", fate
            return [{}, {}]
        plots = [self.random.choice(options) for options in ways]
        own = [plot for plot in plots if self._is_seen(plot)]
        return [own[0]] * 2 if own else plots

    def _ways(self, stage, fate):
        def able(*verbs):
            moves = [Move(seat, verb, (fate.seat,)) for seat in stage.game.living for verb in verbs]
            return [{move.seat: move.words} for move in moves if not stage.rules.check(stage.game, move)]

        if fate.what == "silenced":  # G7
            # In nmnl a silenced player, unlike a seduced one, can be voted for, so the town can tell.
            return able(
                "seduce", *["silence"] * (not stage.rules.spoken), "scare", "scare:red", "scare:black"
            )
        roles = stage.game.roles
        attacks = [it for it in able("kill", "kill:red", "kill:black") if roles[next(iter(it))] != "sniper"]
        if dict(stage.rules.options).get("mafia_kill") == "unanimous":
            clan = {seat: it[seat] for it in attacks for seat in it if roles[seat] in MAFIA}
            attacks = [it for it in attacks if not it.keys() & clan.keys()] + [clan] * bool(clan)
        if fate.what == "killed":  # R4, N9
            return attacks
        rescues = able("heal", "save")
        foiled = [attack | it for attack in attacks for it in rescues if not attack.keys() & it.keys()]
        return [{}] + [plot for plot in foiled if not self._is_seen(plot)]

    def _shared_orders(self, plots):
        orders = {}
        for seat in sorted(self._confidants() & set(self.evening.game.living)):
            if seat in plots[0]:
                orders[seat] = plots[0][seat]
            elif self.evening.game.roles[seat] not in RANKS:
                games = list(zip(self.stages, plots, strict=True))
                for words in self._attempts(self.stages[0], seat):
                    if all(self._is_quiet(*game, seat, words) for game in games) and self._answers_alike(
                        words
                    ):
                        orders[seat] = words
                        break
        return orders

    def _backstage(self, stage, seat, plot):
        roles = stage.game.roles
        if seat not in self.known:
            for line in stage.rules.lines(stage.game, seat):
                stage.take("whisper", seat, line, required=False)
        if seat in plot and plot[seat][0] != "save":
            stage.take("move", seat, plot[seat])
        elif roles[seat] not in RANKS or not any(roles[actor] in MAFIA for actor in plot):
            self._feint(stage, seat)
            quiet = (it for it in self._attempts(stage, seat) if self._is_quiet(stage, plot, seat, it))
            if PASS in legal.choices(stage.evening, seat).values:
                stage.take("move", seat, next(quiet, (PASS,)))
        if roles[seat] == "healer" and hides_roles(stage.rules):  # it fails, and only the healer knows
            for dead in set(range(len(roles))) - set(stage.game.living):
                if roles[dead] in MAFIA | {"killer", "poisoner", "kamikaze"} or dead in stage.game.removed:
                    stage.take("move", seat, ("revive", dead), required=False)
        if roles[seat] == "maniac" and (self.observer is None or roles[self.observer] != "detective"):
            stage.take("move", seat, ("seek", self.random.choice(["boss", "commissar"])), required=False)

    def _feint(self, stage, seat):
        """Any order at all, since another will replace it."""
        feints = stage.game.roles[seat] not in MAFIA and self.random.random() < 0.3
        if feints and (words := next(self._attempts(stage, seat), None)):
            stage.take("move", seat, words)
            if stage.game.roles[seat].startswith("own_"):  # each of its moves may be an order of its own
                stage.take("move", seat, (PASS,))

    def _attempts(self, stage, seat):
        """Some legal night orders, at random."""
        verbs = set(legal.choices(stage.evening, seat).values) - stage.rules.instant_verbs - {PASS}
        for _ in range(12 if verbs else 0):
            words = (self.random.choice(sorted(verbs)),)
            while not (choices := legal.choices(stage.evening, seat, words)).complete:
                free = "ask" in choices.values and self.random.random() < 0.5
                words += ("ask" if free else self.random.choice(choices.values or ["Is it raining?"]),)
            yield words

    def _is_quiet(self, stage, plot, seat, words):
        roles, move = stage.game.roles, Move(seat, words[0], words[1:])
        verb = _plain_verb(words)
        if verb not in QUIET or legal.check(stage.evening, stage.game, move):
            return False
        if verb == "bribe":  # B4: the whole clan gets the answer
            return seat not in self.known and not any(roles[actor] in MAFIA for actor in plot)
        if verb == "mark" and any(seat == fate.seat for fate in self.fates):
            return False
        if verb == "post" and move.targets[1] == self.observer:
            return False
        for target in move.targets:
            if any(target == fate.seat for fate in self.fates) or roles[target] == "dandelion":
                return False
            if verb == "hunt" and roles[target] == "casanova":
                return False
            at_work = target in plot or roles[target] in MAFIA or target in self._confidants()
            if verb in BLOCKS and (at_work or verb == "drink") and roles[target] not in UNANSWERED:
                return False
        return True

    def _answers_alike(self, words):
        verb = _plain_verb(words)
        for target in Move(0, words[0], words[1:]).targets if verb in QUESTIONS else ():
            roles = {stage.game.roles[target] for stage in self.stages}
            if len(roles) > 1 and any(role.startswith("own_") for role in roles):
                return False
            if verb == "check":
                if "sniper" in roles or not (roles <= MAFIA or roles.isdisjoint(MAFIA)):
                    return False
            elif verb == "peek":
                if not roles <= {"citizen", "werewolf", "avenger", "charmer"}:
                    return False
            elif verb != "watch" and (len(roles) > 1 or roles & (MAFIA | {"detective", "commissar"})):
                return False
        return True


def _plain_verb(words):
    return (words[2] if words[0] == "copy" and len(words) > 2 else words[0]).partition(":")[0]
