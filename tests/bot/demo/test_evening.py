import re
from itertools import chain, repeat

import click
import pytest

from bot.demo.evening import DemoPlan, play_evening
from engine.events import Ordered, Voted

RAW_MARKUP = re.compile(r"<[@#t][:\d]|\*\*|^-# |^### |\\[_*.]", re.MULTILINE)


async def watch(plan, answers=None):
    """`answers` are a learner's lines, or a function from what is on the screen to the next one."""
    lines = []

    def read():
        line = answers(click.unstyle("\n".join(lines))) if callable(answers) else next(answers, None)
        if line is None:
            raise EOFError
        return line

    evening = await play_evening(plan, lines.append, None if answers is None else read)
    return evening, click.unstyle("\n".join(lines))


async def test_the_same_seed_gives_the_same_readable_evening():
    evening, shown = await watch(DemoPlan(players=6, seed=3))
    assert shown == (await watch(DemoPlan(players=6, seed=3)))[1]
    assert shown != (await watch(DemoPlan(players=6, seed=4)))[1]
    assert evening.game.winner
    assert not RAW_MARKUP.search(shown)
    story = [
        "Players: 6 (up to 30)",
        "Tonight's theme",
        "Ready: 6 of 6",
        "Night 1",
        "Day 1",
        "The day's votes",
        "Winners",
    ]
    assert sorted(story, key=shown.index) == story
    assert "you have the floor" not in shown
    assert "Your role:" not in shown


@pytest.mark.parametrize(
    "plan", [DemoPlan("forum49", 13, language="ru"), DemoPlan("forum", 6, language="ru")], ids=str
)
async def test_a_forum_evening_ends_in_russian(plan):
    evening, shown = await watch(plan)
    assert evening.game.winner
    assert "Ночь 1" in shown
    assert not RAW_MARKUP.search(shown)


async def test_a_learners_numbers_are_the_moves_that_are_made():
    chosen = []

    def answer(spec):
        if not spec.splitlines()[-1].startswith("Type a number"):
            return ""
        options = re.findall(r"^ +(\d+)\) (.*)", spec[spec.rindex("✉") :], re.MULTILINE)
        chosen.append(options[0])
        return options[0][0]

    evening, shown = await watch(DemoPlan(players=6, seed=2), answer)
    seat = next(seat for seat, player in enumerate(evening.players) if player.usual_name == "Newcomer")
    moves = [it.move for it in evening.game.log if isinstance(it, Ordered | Voted) and it.move.seat == seat]
    names = [player.name for player in evening.players]
    assert len(chosen) >= 2
    assert [names[it.targets[0]] if it.targets else it.verb.capitalize() for it in moves] == [
        label for _, label in chosen
    ]
    assert shown.count("Your role:") == 1 + (evening.game.roles[seat] != evening.game.setup.roles[seat])


async def test_a_learner_can_look_things_up_and_a_computer_finishes_when_the_input_ends():
    lines = iter(["/role", "/rules doctor", "/nonsense", "/say hello", *repeat("999", 6)])
    evening, shown = await watch(DemoPlan(players=6, seed=2), lines)
    assert shown.count("Your role:") >= 2
    assert "Clause 2.4" in shown
    assert "That is not on the menu" in shown
    assert shown.count("The input has ended") == 1
    assert evening.game.winner


async def test_a_learner_can_leave():
    evening, _ = await watch(DemoPlan(players=6, language="ru"), chain(["", "/выйти"]))
    assert evening.step.kind == "introduction"
