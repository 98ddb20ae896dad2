from pathlib import Path

import pytest

from bot.debrief import chain as chains
from bot.debrief import chart, telling
from bot.debrief.paging import MOST_PAGES, embeds
from bot.debrief.story import chapters
from bot.ui.text import length
from bot.ui.wording import NAMELESS, Wording
from engine import events as ev
from engine.casts import suggested_cast
from engine.rulesets import RULESET_IDS
from engine.script import play, read_script
from engine.simulation import Plan, play_game
from locales import LANGUAGES, translator
from tests.rules import runner
from tests.rules.random_games import positions


def played(ruleset, players, phases):
    result = play(read_script(f"ruleset: {ruleset}\nplayers: {{{players}}}\nphases: {phases}".encode()))
    assert not result.refused
    return Wording("en", ruleset, result.script.names), result.game


def why(say, game, seat):
    return [
        telling.plain(telling.line(say, it))
        for _, facts in chains.chain(chapters(game), seat)
        for it in facts
    ]


def random_game(ruleset, seed):
    return list(positions(ruleset, seed))[-1]


TOWN = "Ann: don, Bob: doctor, Cat: thief, Dan: commissar, Eve: kamikaze, Fay: healer, Gus: citizen"
BLOCKED_DOCTOR = "[night: [[Ann, kill, Eve], [Bob, heal, Eve], [Cat, block, Bob], [Dan, check, Gus]]]"
FORUM = "Ann: rank1, Bob: doctor, Cat: girl, Dan: alcoholic, Eve: citizen, Fay: citizen, Gus: commissar"


def test_a_death_is_traced_to_whoever_stopped_the_doctor():
    assert why(*played("nmnl", TOWN, BLOCKED_DOCTOR), 4) == [
        "1. Ann (Don) sets out to kill 5. Eve. (clause 2.2)",
        "2. Bob (Doctor) sets out to heal 5. Eve. (clause 2.4)",
        "3. Cat blocks 2. Bob, whose move is void. (clause 2.11)",
        "The mafia kills 5. Eve. (clause 2.2)",
        "💀 5. Eve (Kamikaze) is out.",
    ]


def test_a_bystander_has_no_chain_and_an_answer_is_in_its_askers_alone():
    say, game = played("nmnl", TOWN, BLOCKED_DOCTOR)
    assert why(say, game, 5) == []
    assert [seat for seat in range(7) if any("✉️" in line for line in why(say, game, seat))] == [3]


def test_a_missing_answer_is_traced_to_the_meeting():
    told = why(*played("nmnl", TOWN, "[night: [[Ann, kill, Gus], [Dan, check, Gus]]]"), 3)
    assert "4. Dan ran into the mafia and gets no answer. (clause 3.12)" in told


def test_a_chain_follows_one_hindrance_after_another():
    night = "[night: [[Ann, kill, Eve], [Cat, block, Ann], [Dan, drink, Cat], [Gus, check, Fay]]]"
    say, game = played("forum", FORUM, night)
    told = why(say, game, 0)
    assert "4. Dan gets 3. Cat drunk." in told
    assert not any("Gus" in line for line in told)


@pytest.mark.parametrize(("luck", "fell"), [("{silence: [Cat]}", "Yes"), ("{}", "No")])
def test_the_dice_are_told_whichever_way_they_fell(luck, fell):
    say, game = played("forum", FORUM, f"[{{night: [[Cat, block, Eve]], luck: {luck}}}]")
    assert (
        f"The dice for 3. Cat: does the target lose the vote? {fell}. (rule: Escort)"
        in telling.whole_story(say, game)
    )


def test_a_lot_names_whom_it_took():
    table = "Ann: don, Bob: mafia, Cat: mafia, Dan: bodyguard, Eve: citizen, Fay: citizen, Gus: citizen"
    night = "[{night: [[Ann, kill, Eve], [Dan, guard, Eve]], luck: {reflected: [Cat]}}]"
    assert "🎲 The lot decided which mafioso dies: 3. Cat. (clause 3.5)" in why(
        *played("nmnl", table, night), 2
    )


def test_a_conviction_is_told_with_its_votes():
    day = "[night: [], day: [[Ann, vote, Eve], [Bob, vote, Eve], [Eve, vote, Ann], close, [Ann, convict]]]"
    told = why(*played("nmnl", TOWN, day), 4)
    assert "📊 The ballot: Vote → 5. Eve — 2 (№ 1, 2); Vote → 1. Ann — 1 (№ 5). (clause 1.8)" in told


def test_the_chart_has_moves_blocks_and_deaths():
    (night,) = chart.columns(played("nmnl", TOWN, BLOCKED_DOCTOR)[1])
    assert [(cell.deed, cell.targets, cell.stopped) for cell in night[:4]] == [
        ("attack", (4,), False),
        ("protect", (4,), True),
        ("hinder", (1,), False),
        ("learn", (6,), False),
    ]
    assert [seat for seat, cell in enumerate(night) if cell.died] == [4]


def test_the_hindrances_are_causes_that_the_rules_have():
    has = translator("en").has
    assert [
        it for it in chains.HINDRANCES if not has(f"nmnl-cause-{it}") and not has(f"forum-cause-{it}")
    ] == []


@pytest.mark.parametrize("ruleset", RULESET_IDS)
def test_random_games_are_told_in_full_and_fit_a_few_messages(ruleset):
    for seed in range(8):
        game = random_game(ruleset, seed)
        say = Wording(LANGUAGES[seed % 2], ruleset, ["*_" * 16] * len(game.roles))
        story = chapters(game)
        told = [fact.what for _, facts in story for fact in facts]
        secrets = [
            it for it in game.log if isinstance(it, ev.Cause | ev.CoinFell | ev.LotDrawn | ev.Answered)
        ]
        assert {id(it) for it in secrets} <= {id(it) for it in told}
        assert telling.whole_story(say, game).count("💀") == sum(
            isinstance(it, ev.Died) and not it.removed for it in game.log
        )
        specs, _ = embeds(say, "Story", story)
        assert 1 <= len(specs) <= MOST_PAGES
        assert max(length(it.embed.text) for it in specs) <= 4096
        for seat in set(range(len(game.roles))) - set(game.living):
            assert any(
                line.startswith(("💀", "🚪")) and f" {seat + 1}. " in line
                for line in why_ends(say, story, seat)
            )


def why_ends(say, story, seat):
    return (
        telling.plain(telling.line(say, it)) for _, facts in chains.chain(story, seat)[::-1] for it in facts
    )


def test_a_long_story_is_abridged_and_keeps_every_death():
    game = play_game(Plan("forum", suggested_cast("forum", 40), "random", "random"), 0)
    specs, whole = embeds(Wording("ru", "forum", ["Гость"] * len(game.roles)), "Story", chapters(game))
    text = "".join(spec.embed.text for spec in specs)
    assert not whole
    assert all(".txt" in spec.embed.footer for spec in specs)
    assert text.count("💀") + text.count("🚪") == sum(isinstance(it, ev.Died) for it in game.log)


@pytest.mark.parametrize(("book", "language"), [("nmnl", "ru"), ("forum", "en")])
def test_every_rule_script_is_told_with_its_refusals_and_no_name_missing(book, language):
    for case in runner.cases(Path(runner.__file__).parent / book):
        result = runner.play_case(case.values[0])
        say = Wording(language, result.script.setup.ruleset, result.script.names)
        text = telling.whole_story(say, result.game, result.refused)
        assert text.count("⛔") == len(result.refused), case.id
        assert NAMELESS not in text, case.id
