"""Seeded evenings in which players and the moderator do anything that the flow offers, at any time."""

from functools import cache
from random import Random
from typing import NamedTuple

from engine.events import Event
from engine.flow import casting, conduct, legal, lobby, nicknames, play, seating, talk, theme, timing, undo
from engine.flow.draft import decide
from engine.flow.state import JOINT_VOTING_STEPS, Evening, Terms, ThemeOption
from engine.moves import Refusal
from engine.rulesets import ruleset
from tests.rules.random_games import random_cast

MODERATOR = 1
THEMES = [ThemeOption("noir", "Noir"), ThemeOption("space", "Space")]
EVENINGS = 12
LONGEST = 20_000


class Change(NamedTuple):
    before: Evening
    after: Evening
    events: list[Event]


class Table:
    """An evening with its history. `do` gives the refusal, if there is one."""

    def __init__(self, terms, random):
        self.random = random
        self.evening, self.history = lobby.open_evening(terms, MODERATOR)
        self.changes = []

    def do(self, command, *arguments):
        decision = decide(self.evening, lambda draft: command(draft, *arguments), self.random)
        if isinstance(decision, Refusal):
            return decision
        self.changes.append(Change(self.evening, *decision))
        self.evening = decision.evening
        self.history += decision.events
        return None

    def undo(self):
        return self.do(undo.undo, self.evening.moment and self.evening.moment.serial, self.history)


@cache
def played(ruleset_id):
    return [evening(ruleset_id, seed) for seed in range(EVENINGS)]


def evening(ruleset_id, seed, house=None):
    rules, random = ruleset(ruleset_id, house), Random(f"{ruleset_id}/{seed}")
    daily = not rules.spoken and seed % 2
    table = Table(Terms(ruleset_id, "daily" if daily else "live", voice=not daily, house=house), random)
    cast = random_cast(rules, random)
    computers = seed % 3
    for user in range(len(cast.roles) - computers):
        table.do(lobby.join, MODERATOR + user + (seed % 4 > 0), f"Player {user}")
    table.do(lobby.add_computers, computers, ["Ada", "Babbage"])
    table.do(casting.choose_cast, cast)
    for _ in range(LONGEST):
        if table.evening.over:
            break
        (_in_play if table.evening.game else _before_the_deal)(table, random)
    return table


def _before_the_deal(table, random):
    kind, user = table.evening.step.kind, random.choice(table.evening.people).user
    if kind == "lobby":
        assert table.do(lobby.start, THEMES) is None
    elif kind == "theme":
        table.do(*random.choice([(theme.vote, user, 0), (theme.suggest, user, "Sea"), (timing.time_out,)]))
    elif unready := nicknames.unready(table.evening):
        table.do(nicknames.rename, table.evening.players[unready[0]].user, f"Guest {unready[0]}")
    else:
        table.do(timing.time_out)


def _in_play(table, random):
    now, dice = table.evening, random.random()
    if dice < 0.08:
        _intervene(table, random)
    elif dice < 0.12:
        _move(table, random, random.randrange(len(now.players)), voting=False)
    elif now.step.kind in ("night", "call", "open_vote", "parting") and dice < 0.93:
        _move(table, random, random.randrange(len(now.players)), voting=now.step.kind == "open_vote")
    elif now.step.kind in JOINT_VOTING_STEPS and dice < 0.95:
        _move(table, random, random.randrange(len(now.players)), voting=True)
    elif now.step.kind == "vote" and dice < 0.95:
        _move(table, random, now.step.seat, voting=True)
    else:
        table.do(timing.time_out)


def _move(table, random, seat, *, voting):
    now, words = table.evening, ()
    while True:
        choices = legal.choices(now, seat, words, voting=voting)
        if choices.kind == "text" and not choices.complete:
            words += ("Is it *raining*?",)
            break
        if not choices.values or (choices.complete and random.random() < 0.5):
            break
        words += (random.choice(choices.values),)
    rash = words and words[0] in now.rules.instant_verbs and random.random() < 0.7
    if words and not rash and legal.choices(now, seat, words).complete:
        refusal = table.do(play.make_move, now.players[seat].user, now.stage_serial, words)
        assert refusal is None, (words, refusal)


def _intervene(table, random):
    now = table.evening
    seat = random.randrange(len(now.players))
    user, newcomer = now.players[seat].user, 1000 + len(table.history)
    acts = [
        (timing.skip, now.step_serial),
        (timing.pause, not now.paused),
        (timing.add_time, 30),
        (timing.give_floor, random.choice([abs(user), newcomer]), None),
        (timing.open_discussion, 60),
        (timing.remind,),
        (conduct.foul, seat),
        (play.ask_floor, user),
        (play.finish_speaking, user, now.step_serial),
        (talk.whisper, user, None, "Psst"),
        (talk.tell_moderator, user, "A word"),
        (talk.answer, now.moderator, next(iter(now.questions), 0), "yes"),
        (seating.note_presence, abs(user), random.choice(["here", "here", "away", "gone"])),
        random.choice(
            [
                (conduct.remove, seat, random.choice(["conduct", "absence"])),
                (conduct.remove, seat),
                (seating.substitute, seat, newcomer, "Sub"),
                (seating.substitute_computer, seat, ["Turing"]),
                (seating.hand_over, random.choice([abs(user), newcomer])),
                (timing.release,),
            ]
        ),
    ]
    if random.random() < 0.2:
        for _ in range(random.choice([1, 1, 3])):
            table.undo()
    else:
        table.do(*random.choice(acts))
