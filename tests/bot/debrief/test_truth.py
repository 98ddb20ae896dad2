"""Over random games: every move has exactly one line, and what a line says is what the game recorded.

The story is made from the rules' causes. These checks read the other events: orders, deaths and answers.
"""

from collections import Counter

import pytest

from bot.debrief import chart, telling
from bot.debrief.entries import Deed
from bot.debrief.highlights import turning_points
from bot.debrief.story import chapters
from bot.ui.wording import NAMELESS, Wording
from engine import events as ev
from engine.rules.abilities import Ability
from engine.rules.roles import Role
from engine.rulesets import RULESET_IDS, rules_of, ruleset
from engine.script.reporter import events_by_turn
from locales import LANGUAGES
from tests.rules.random_games import finished, positions

OWN_ROLES = (
    Role(
        "don",
        "mafia",
        (Ability("kill"), Ability("find", seeks="commissar")),
        ruleset("nmnl").roles["don"].traits,
    ),
    Role("nurse", "town", (Ability("heal"), Ability("silence")), night_lives=1),
    Role("pickpocket", "town", (Ability("block"), Ability("check")), red=2),
    Role("sentry", "town", (Ability("guard"), Ability("kill"))),
)
HOUSES = [
    ruleset("nmnl").amended(*OWN_ROLES, mafia_kill="unanimous", reveal_roles="never", tie="nobody"),
    ruleset("nmnl").amended(*OWN_ROLES, trial_below=0),
    ruleset("forum").amended(*OWN_ROLES[1:], tie="revote"),
    ruleset("forum").amended(*OWN_ROLES[1:], tie="all", missed_votes_to_remove=0),
]


def moves_made(events):
    standing, at_once = {}, []
    for event in events:
        if isinstance(event, ev.Ordered):
            standing[event.move.seat, event.slot] = event.move
        elif isinstance(event, ev.OrderDropped):
            del standing[event.seat, event.slot]
        elif isinstance(event, ev.Acted):
            at_once.append(event.move)
    return [move for move in (*standing.values(), *at_once) if move.verb != "pass"]


def kinds(entry):
    return {note.kind for note in (*entry.notes, *getattr(entry, "asides", ()))}


def check_moves(events, deeds):
    told = [deed.move for deed in deeds if "resumed" not in kinds(deed) and not deed.does("pass")]
    assert Counter(told) == Counter(moves_made(events))
    assert all(deed.notes for deed in deeds if not deed.does("pass", "seek", "send"))
    for deed in deeds:
        for note in deed.notes:
            if note.kind == "blocked":
                blocks = [it for it in deeds if it.by == note.seats[0] and it.does("block") and not it.failed]
                assert any(it.move.targets == (deed.by,) for it in blocks)


def check_deaths(events, entries):
    dead = {it.seat for it in events if isinstance(it, ev.Died) and not it.removed}
    assert {seat for entry in entries for seat in entry.killed} == dead
    assert not any(entry.kind == "died" or entry.cause for entry in entries), "a cause has no line of its own"
    for entry in entries:
        assert not (isinstance(entry, Deed) and entry.stopped and entry.killed)
        for note in entry.notes:
            if note.kind in ("dies", "blow", "touched", "saves-in-vain", "reflects", "takes-the-blow"):
                assert note.seats[0] in dead
            assert note.kind != "saves" or note.seats[0] not in dead


def check_answers(events, deeds):
    for deed in (
        it for it in deeds if it.does("check", "compare", "watch", "peek", "hire", "search", "find")
    ):
        own = [
            it for it in events if isinstance(it, ev.Answered) and (it.to, it.verb) == (deed.by, deed.kind)
        ]
        answers = [note.message for note in deed.notes if note.message]
        assert bool(answers) != (deed.stopped or "met" in kinds(deed))
        assert all(answer in own for answer in answers)
        assert answers or all(it.answer is None for it in own) or "replaced" in kinds(deed)


def check_votes_and_luck(events, entries, game, turn):
    voteless = {seat for it in events if isinstance(it, ev.Silenced) for seat in it.seats}
    dead = {it.seat for it in events if isinstance(it, ev.Died)} | set(range(len(game.roles))) - set(
        game.living
    )
    for entry in entries:
        for note in (it for it in entry.notes if it.kind in ("silenced", "hushed")):
            assert set(entry.seats[1:] if note.about is None else (note.about,)) <= voteless | dead
    thrown = sum(when == turn for when, _, _ in game.coins)
    told = {
        (it.by, note.kind) for it in entries for note in it.notes if note.by_luck and note.kind != "reflects"
    }
    # A coin that fell before the reanimator's call decides nothing if the moderator then steps in.
    cut_short = any(entry.kind.startswith(("called", "removed")) for entry in entries)
    assert len(told) == thrown or (cut_short and len(told) < thrown)
    assert sum(entry.kind == "verdict" for entry in entries) <= 1


def check(game, language):
    story = chapters(game)
    for (turn, entries), events in zip(story, events_by_turn(game), strict=False):
        deeds = [entry for entry in entries if isinstance(entry, Deed)]
        check_moves(events, deeds)
        check_deaths(events, entries)
        check_answers(events, deeds)
        check_votes_and_luck(events, entries, game, turn)
    assert len(turning_points(game, story)) <= 3
    if columns := chart.columns(game):
        assert [seat for seat, cell in enumerate(columns[-1]) if cell.alive_after] == game.living
    if language:
        say = Wording(language, rules_of(game.setup), [f"P{seat}" for seat in range(len(game.roles))])
        assert NAMELESS not in telling.whole_story(say, game)


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_move_has_one_true_line(ruleset_id):
    for number, game in enumerate(finished(ruleset_id)):
        check(game, LANGUAGES[number % 2] if number < 20 else None)


@pytest.mark.parametrize("rules", HOUSES, ids=lambda rules: rules.id)
def test_a_rooms_own_roles_and_options_need_no_text(rules):
    for seed in range(20):
        check(list(positions(rules.id, seed, rules.house))[-1], LANGUAGES[seed % 2] if seed < 8 else None)
