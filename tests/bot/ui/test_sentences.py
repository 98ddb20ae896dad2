"""A player's own words, at night: what is an order, what is asked about, and what is talk."""

from functools import cache
from random import Random

import pytest

from bot.ui.typed import read_sentence
from engine.audience import SECRET
from engine.chance import Dice
from engine.events import Dealt
from engine.evolve import begin
from engine.flow import legal
from engine.flow.state import Evening, Player, Step, Terms
from engine.moves import Move
from engine.scribe import Scribe
from engine.state import Setup
from tests.bot.ui.phrases import FORUM, NAMES, rows


@cache
def night(ruleset, roles):
    names = NAMES[:13] if ruleset == "forum49" else NAMES
    roles = (*roles.split(), *["citizen"] * len(names))[: len(names)]
    clans = (("red", (0, 2, 4)), ("black", (1, 3, 4))) if "double_agent" in roles else ()
    evening = Evening(Terms(ruleset), 1, [Player(101 + seat, it, it) for seat, it in enumerate(names)])
    evening.game, evening.step = begin(Dealt(SECRET, "", Setup(ruleset, roles, clans=clans))), Step("night")
    scribe = Scribe(evening.game, Dice(Random(0)))
    evening.rules.begin(scribe)
    evening.rules.end_phase(scribe)
    return evening


def moves(written):
    each = (move.split() for move in written.split("|") if move.strip())
    return {tuple(int(word) - 1 if word.isdigit() else word for word in move) for move in each}


@pytest.mark.parametrize(("ruleset", "roles", "role", "text", "result"), list(rows()))
def test_a_phrase_is_read_as_a_host_would(ruleset, roles, role, text, result):
    evening = night(ruleset, roles)
    seat = evening.game.roles.index(role)
    reading = read_sentence(evening, seat, text, has_line=bool(evening.rules.lines(evening.game, seat)))
    kind, _, written = result.partition(" ")
    if result == "NO ORDER":
        assert reading.kind == "talk", reading
    elif result == "REFUSE":
        [(verb, *words)] = reading.moves
        assert reading.kind == "order"
        assert legal.check(evening, evening.game, Move(seat, verb, tuple(words)))
    else:
        expected = {"ORDER": "order", "ASK": "unclear", "OFFER": "talk", "TALK": "talk"}[kind]
        assert (reading.kind, set(reading.moves)) == (expected, moves(written))


def test_any_jumble_of_words_is_read_and_only_possible_moves_are_asked_about():
    evening, random = night("forum", FORUM), Random(1)
    words = (
        "убить лечу от мана копирую Васю 5 3. себя не и , ? 🌵 <@105> кроваво подкуп Krakne ٣ ² ﷺ 0 # номер"
    )
    asked = 0
    for _ in range(300):
        seat, text = random.randrange(10), " ".join(random.choices(words.split(), k=random.randint(1, 5)))
        reading = read_sentence(evening, seat, text, has_line=seat == 0)
        for move in reading.moves if reading.kind == "unclear" else ():
            choices = legal.choices(evening, seat, move)
            assert choices.complete or choices.values, text
            asked += 1
    assert asked
