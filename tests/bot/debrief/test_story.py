from pathlib import Path

import pytest

from bot.debrief import chart, telling
from bot.debrief.chain import chain
from bot.debrief.highlights import turning_points
from bot.debrief.paging import embeds
from bot.debrief.story import chapters
from bot.ui.text import length
from bot.ui.wording import NAMELESS, Wording
from engine.casts import suggested_cast
from engine.rulesets import rules_of
from engine.script import play, read_script
from engine.simulation import Plan, play_game
from tests.rules import runner

TOWN = "Ann: don, Bob: doctor, Cat: thief, Dan: commissar, Eve: kamikaze, Fay: healer, Gus: citizen"
BLOCKED_DOCTOR = "[night: [[Ann, kill, Eve], [Bob, heal, Eve], [Cat, block, Bob], [Dan, check, Gus]]]"
FORUM = "Ann: rank1, Bob: doctor, Cat: girl, Dan: alcoholic, Eve: citizen, Fay: citizen, Gus: commissar"


def played(ruleset, players, phases, language="en"):
    result = play(read_script(f"ruleset: {ruleset}\nplayers: {{{players}}}\nphases: {phases}".encode()))
    assert not result.refused
    return Wording(language, ruleset, result.script.names), result.game


def worded(say, story, cited=False):
    return [telling.plain(telling.line(say, it, cited=cited)) for _, entries in story for it in entries]


def told(say, game, turn=1):
    return worded(say, [chapters(game)[turn]])


def why(say, game, seat):
    return worded(say, chain(chapters(game), seat), cited=True)


def test_a_night_is_one_line_a_move_with_its_end_and_its_reason():
    assert told(*played("nmnl", TOWN, BLOCKED_DOCTOR)) == [
        "🚫 3. Cat (Thief) blocks 2. Bob (Doctor) — it works.",
        "💀 1. Ann (Don) attacks 5. Eve (Kamikaze) — the victim dies.",
        "❌ 2. Bob (Doctor) heals 5. Eve (Kamikaze) — fails: blocked by 3. Cat.",
        "🔎 4. Dan (Commissar) checks 7. Gus (Citizen) — the answer is “not mafia”.",
    ]


def test_a_russian_line_declines_no_name():
    night = "[{night: [[Ann, kill, Eve, Fay], [Bob, heal, Eve]], luck: {exposed: Ann}}]"
    assert told(*played("forum", FORUM, night, "ru")) == [
        (
            "💀 1. Ann (1-й ранг) → 5. Eve (Мирный житель) и 6. Fay (Мирный житель): двойное убийство — "
            "5. Eve: неудачно, жертву спасает 2. Bob; 6. Fay погибает; 🎲 1. Ann палится; "
            "завтра голос исполнителя тайно не учитывается."
        ),
        "🛡️ 2. Bob (Доктор) → 5. Eve (Мирный житель): лечение — 5. Eve выживает.",
    ]


def test_a_death_is_traced_to_whoever_stopped_the_doctor():
    say, game = played("nmnl", TOWN, BLOCKED_DOCTOR)
    assert [line.split(" (")[0] for line in why(say, game, 4)] == ["🚫 3. Cat", "💀 1. Ann", "❌ 2. Bob"]
    assert why(say, game, 5) == []


def test_a_missing_answer_is_traced_to_the_meeting():
    lines = why(*played("nmnl", TOWN, "[night: [[Ann, kill, Gus], [Dan, check, Gus]]]"), 3)
    assert lines[-1].endswith("fails: 1. Ann comes to the same player. (clause 2.3, 3.12)")


def test_a_move_that_was_put_off_is_told_on_both_nights():
    nights = "[night: [[Gus, check, Ann], [Dan, drink, Gus]], day: [hang: Eve], night: [[Gus, check, Fay]]]"
    say, game = played("forum", FORUM, nights.replace("[hang: Eve]", "[]"))
    assert "delayed until the next night: drunk with 4. Dan" in told(say, game)[1]
    assert [line.partition(" checks ")[2] for line in told(say, game, 3)] == [
        "1. Ann (First rank) — this is last night's delayed move; the answer is “mafia”.",
        "6. Fay (Citizen) — does not count: last night's delayed move replaces it.",
    ]


@pytest.mark.parametrize(
    ("luck", "fell"), [("{silence: [Cat]}", "also takes away their vote"), ("{}", "does not take their vote")]
)
def test_the_dice_are_in_their_moves_line_whichever_way_they_fell(luck, fell):
    assert told(*played("forum", FORUM, f"[{{night: [[Cat, block, Eve]], luck: {luck}}}]")) == [
        f"🚫 3. Cat (Escort) blocks 5. Eve (Citizen) — it works; 🎲 it {fell}."
    ]


def test_a_lot_names_whom_it_took():
    table = "Ann: don, Bob: mafia, Cat: mafia, Dan: bodyguard, Eve: citizen, Fay: citizen, Gus: citizen"
    night = "[{night: [[Ann, kill, Eve], [Dan, guard, Eve]], luck: {reflected: [Cat]}}]"
    assert (
        "🎲 the attack is turned back, and 3. Cat (Mafia) dies." in why(*played("nmnl", table, night), 2)[0]
    )


def test_a_day_has_its_votes_by_name_and_one_outcome():
    day = "[night: [], day: [[Ann, vote, Gus], [Bob, vote, Gus], [Eve, vote, Ann], close, [Ann, convict]]]"
    assert told(*played("nmnl", TOWN, day), 2)[:3] == [
        "🗳️ 7. Gus — 2: Ann, Bob; 1. Ann — 1: Eve.",
        "🗳️ The trial. To convict — 1: Ann.",
        "⚖️ 7. Gus (Citizen) is convicted. The most votes: 2; at the trial a majority (1) convicts.",
    ]


def test_the_chart_tells_a_murder_a_rescue_a_hanging_and_a_removal_apart():
    night = "night: [[Ann, kill, Eve, Fay], [Bob, heal, Eve], [Cat, block, Gus], [Gus, check, Ann]]"
    reds = "[Bob, red, Dan], [Cat, red, Dan], [Eve, red, Dan]"
    day = f"day: [{reds}, [Dan, blue, Ann], [Ann, blue, Bob], remove: Gus]"
    night, day = chart.columns(played("forum", FORUM, f"[{night}, {day}]")[1])
    assert [cell.fate for cell in night] == [None, None, None, None, "saved", "killed", None]
    assert [cell.fate for cell in day] == [None, None, None, "hanged", None, None, "removed"]
    assert [(cell.deed, cell.failed) for cell in night if cell.deed] == [
        *(("attack", False), ("protect", False), ("hinder", False), ("learn", True))
    ]
    assert [cell.deed for cell in day[:3]] == ["defend", "vote", "vote"]


def test_a_long_story_loses_no_line_and_turns_on_its_last_death():
    game = play_game(Plan("forum", suggested_cast("forum", 40), "random", "random"), 0)
    say, story = Wording("ru", "forum", ["*_" * 16] * 40), chapters(game)
    pages = [page.text for page in embeds(say, "Story", story, cited=False)]
    assert max(map(length, pages)) <= 4096
    assert "".join(pages).count("💀") == sum(line.startswith("💀") for line in worded(say, story)) > 0
    points = turning_points(game, story)
    assert len({turn for turn, _ in points}) == 3
    assert points[-1][0] == game.last_death_turn


@pytest.mark.parametrize(("book", "language"), [("nmnl", "ru"), ("forum", "en")])
def test_every_rule_script_is_told_with_its_refusals_and_no_name_missing(book, language):
    for case in runner.cases(Path(runner.__file__).parent / book):
        result = runner.play_case(case.values[0])
        say = Wording(language, rules_of(result.script.setup), result.script.names)
        text = telling.whole_story(say, result.game, result.refused)
        assert text.count("⛔") == len(result.refused), case.id
        assert NAMELESS not in text, case.id


def test_the_jokers_block_on_a_cop_is_told_with_its_own_reason():
    players = "Ann: rank1, Bob: cop, Cat: joker, Dan: girl, Eve: citizen"
    lines = told(*played("forum", players, "[night: [[Cat, copy, girl, block, Bob], [Bob, block, Eve]]]"))
    (line,) = (it for it in lines if it.startswith("❌ 3. Cat"))
    assert line.endswith("fails: the joker cannot block a cop who made a move.")


@pytest.mark.parametrize(
    ("words", "end"), [("", "unsigned"), (", unsigned", "unsigned"), (", signed", "signed")]
)
def test_a_finding_is_told_with_or_without_its_signature(words, end):
    players = "Ann: rank1, Bob: commissar, Cat: detective, Dan: citizen"
    game = played("forum", players, f"[night: [[Cat, search, Ann]], day: [[Cat, send{words}]]]")
    assert told(*game, 2)[0].endswith(f"sends the finding to the employer, {end}.")
