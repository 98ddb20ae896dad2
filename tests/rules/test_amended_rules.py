"""Roles of one's own and options: one definition in either ruleset, and a game that keeps its rules."""

import json
from dataclasses import replace
from random import Random

import pytest

from bot.debrief.story import chapters
from engine import Ability, Match, Role, ruleset
from engine import events as ev
from engine.codec import decode, encode
from engine.documents import DocumentError
from engine.evolve import rebuild
from engine.flow import casting, lobby
from engine.flow import evolve as evenings
from engine.flow.draft import Draft
from engine.flow.state import Terms
from engine.rules.abilities import STANDARD_VERBS, Limit, WordPool, limited, on_oneself_too, on_player, player
from engine.rules.effects import Effect, Trait
from engine.rules.limits import EVEN_NIGHTS, NO_REPEAT, ODD_NIGHTS, uses, wait
from engine.script import dump, export, play, read_script, report
from engine.simulation import Plan, play_game
from engine.state import Cast
from engine.views import View
from locales import LANGUAGES, translator

BOSS = {"nmnl": "don", "forum": "rank1"}
HEAL, KILL, BLOCK = Ability("heal"), Ability("kill"), Ability("block")
FIND = Ability("find", seeks="commissar")
either = pytest.mark.parametrize("book", BOSS)


def own(*moves, side="town", **more):
    return Role("own", side, moves, **more)


NURSE = own(HEAL)


def step(words):
    return words if words[1:] else words[0]


def played(rules, *phases, **players):
    """Boss, Own and the citizens A to D are seated. A phase is written as in "Boss kill A; Own heal A"."""
    seated = {"Boss": BOSS[rules.book], "Own": "own" if "own" in rules.roles else "citizen"}
    script = {
        "ruleset": rules.id,
        "players": seated | dict.fromkeys("ABCD", "citizen") | players,
        "phases": [
            {"day" if turn % 2 else "night": [step(it.split()) for it in phase.split(";") if it]}
            for turn, phase in enumerate(phases)
        ],
    }
    return play(read_script(json.dumps(script).encode(), rules.house))


def with_role(book, role):
    """Here nobody is removed for staying away from the vote, so that days can be left empty."""
    return ruleset(book).amended(role, **({"missed_votes_to_remove": 0} if book == "forum" else {}))


def last(book, role, *phases, **players):
    """What the report says of the last phase."""
    return report(played(with_role(book, role), *phases, **players))["phases"][-1]


def answers(phase):
    return [it["answer"] for it in phase["answers"]]


@either
@pytest.mark.parametrize(
    ("role", "night", "died"),
    [
        (NURSE, "Boss kill A; Own heal A", []),
        (NURSE, "Boss kill A; Own heal B", ["A"]),
        (own(on_oneself_too(HEAL)), "Boss kill Own; Own heal Own", []),
        (own(KILL), "Boss kill A; Own kill B", ["A", "B"]),
        (own(KILL), "Boss kill A; Own kill A", ["A"]),
        (own(on_player("kill", Effect.KILL)), "Own kill B", ["B"]),
        (own(BLOCK), "Boss kill A; Own block Boss", []),
        (own(KILL, side="mafia"), "Boss kill A; Own kill B", ["A"]),
        (own(KILL, side="mafia"), "Own kill B", ["B"]),
        (own(night_lives=1), "Boss kill Own", []),
    ],
)
def test_one_definition_does_the_same_in_either_ruleset(book, role, night, died):
    phase = last(book, role, night)
    assert (phase["died"], phase["refused"]) == (died, [])


@pytest.mark.parametrize(("book", "died"), [("nmnl", ["Boss"]), ("forum", ["Own"])])
def test_a_guard_does_what_the_verb_does_in_the_ruleset(book, died):
    assert last(book, own(Ability("guard")), "Boss kill A; Own guard A")["died"] == died


@pytest.mark.parametrize(
    ("night", "seats"),
    [
        ("Own guard A", {"A": "dandelion"}),
        ("Own guard B; A block B; Boss butcher B", {"A": "cop", "Boss": "maniac"}),
    ],
)
def test_n6_a_guard_saves_neither_the_dandelion_nor_through_a_shield(night, seats):
    died = last("forum", own(Ability("guard")), night, **seats)["died"]
    assert night.split()[2].rstrip(";") in died
    assert "Own" not in died


@either
@pytest.mark.parametrize(
    ("move", "order", "answer"),
    [
        (Ability("check"), "check Boss", "mafia"),
        (Ability("check"), "check A", "not_mafia"),
        (Ability("compare"), "compare A B", "same"),
        (Ability("compare"), "compare A Boss", "different"),
        (FIND, "find D", "yes"),
        (FIND, "find A", "no"),
    ],
)
def test_a_question_is_answered(book, move, order, answer):
    assert answers(last(book, own(move), f"Own {order}", D="commissar")) == [answer]


@either
@pytest.mark.parametrize(("side", "shown"), [("town", "mafia"), ("mafia", "not_mafia")])
def test_a_check_can_be_misled(book, side, shown):
    assert answers(last(book, own(side=side, checked_as=shown), "D check Own", D="commissar")) == [shown]


@pytest.mark.parametrize(("book", "vote"), [("nmnl", "vote"), ("forum", "red")])
def test_a_silenced_player_has_no_vote_but_can_be_voted_for(book, vote):
    role = own(Ability("silence"))
    assert last(book, role, "Own silence A")["silenced"] == ["A"]
    assert last(book, role, "Own silence A", f"A {vote} B; B {vote} A")["refused"] == [0]


@either
def test_a_spare_life_is_spent_once_and_not_on_an_attack_that_is_healed(book):
    role, attack = own(night_lives=1), "Boss kill Own"
    assert last(book, role, attack, "", attack)["died"] == ["Own"]
    assert last(book, role, f"{attack}; D heal Own", "", attack, D="doctor")["died"] == []


@either
@pytest.mark.parametrize(
    ("limit", "accepted"),
    [(uses(2), [1, 2]), (wait(3), [1, 4]), (ODD_NIGHTS, [1, 3]), (EVEN_NIGHTS, [2, 4]), (NO_REPEAT, [1, 3])],
)
def test_a_limit_refuses_the_same_nights_in_either_ruleset(book, limit, accepted):
    rules = with_role(book, own(limited(HEAL, limit)))
    refused = played(rules, *["Own heal A", ""] * 4).refused
    assert sorted({1, 2, 3, 4} - {(it.turn + 1) // 2 for it in refused}) == accepted
    for language in LANGUAGES:
        say, key = translator(language), f"refusal-{refused[0].refusal.reason}"
        assert say.has(key)


@pytest.mark.parametrize(
    ("book", "day"),
    [
        ("nmnl", "Own vote A; B vote C; D vote C; close; Own convict; B acquit; D acquit"),
        ("forum", "Own red A; B red C; D red C; A blue B; C blue B; Boss blue B"),
    ],
)
def test_a_vote_may_weigh_more(book, day):
    assert last(book, own(red=3), "", day)["died"] == ["A"]


@either
def test_a_role_that_plays_alone_wins_under_its_id_and_holds_up_the_others(book):
    rules = with_role(book, own(KILL, side="own"))
    nights = [phase for victim in ("Boss", *"ABCD") for phase in (f"Own kill {victim}", "")]
    assert played(rules, *nights[:2]).game.winner is None
    assert played(rules, *nights).game.winner == "own"


@either
def test_a_cast_holds_several_of_a_role_only_if_it_says_so(book):
    cast = Cast(
        (BOSS[book], "commissar", "doctor", "own", "own", "citizen", *["casanova"] * (book == "nmnl"))
    )
    assert ruleset(book).amended(NURSE).check_cast(cast).role == "own"
    assert ruleset(book).amended(own(HEAL, traits=(Trait.MANY,))).check_cast(cast) is None


@pytest.mark.parametrize(("like", "silenced"), [("", ["A"]), ("doctor", [])])
def test_3_2_covers_only_a_healer_who_is_like_the_doctor(like, silenced):
    assert last("nmnl", own(HEAL, like=like), "Own heal A; D seduce A", D="casanova")["silenced"] == silenced


def test_the_nurse_cures_a_poison():
    assert last("nmnl", NURSE, "D poison A", "", "Own heal A", D="poisoner")["died"] == []


@pytest.mark.parametrize(
    ("night", "died"),
    [
        ("Own block D; D block Boss", ["A"]),
        ("Own block D; D block Own", ["A"]),
        ("Own block A; D block Boss", []),
    ],
)
def test_2_11_a_block_works_unless_it_is_blocked(night, died):
    assert last("nmnl", own(BLOCK), f"Boss kill A; {night}", D="thief")["died"] == died


SEEKING_DON = replace(ruleset("nmnl").roles["don"], abilities=(FIND, KILL))


@pytest.mark.parametrize(
    ("night", "died", "told"),
    [
        ("Boss kill A; Boss find D", ["A"], ["yes"]),
        ("Boss find D; C kill B", ["B"], ["yes"]),
        ("Boss kill A; Boss find D; Boss pass; C kill B", [], []),
        ("Boss kill A; Boss find D; Own block Boss", [], [None]),
    ],
)
def test_in_nmnl_each_move_is_an_order_of_its_own(night, died, told):
    phase = last("nmnl", SEEKING_DON, night, C="mafia", D="commissar", Own="thief")
    assert (phase["died"], answers(phase)) == (died, told)


def test_r8_a_mafioso_with_another_role_is_the_last_to_become_don_and_loses_his_move():
    rules = ruleset("nmnl").amended(own(BLOCK, side="mafia"))
    assert played(rules, "D boom Boss", C="mafia", D="kamikaze", E="citizen").game.roles[4] == "don"
    game = played(rules, "Own block A; D boom Boss", D="kamikaze").game
    assert (game.roles[1], game.past_orders[1]) == ("don", {})


def test_r8_a_table_has_one_don():
    rules = ruleset("nmnl").amended(replace(SEEKING_DON, id="own", like="don"))
    starred = ("commissar", "doctor", "casanova", "citizen", "citizen")
    assert rules.check_cast(Cast(("own", *starred))) is None
    assert rules.check_cast(Cast(("own", "don", *starred))).reason == "cast-twice"
    with pytest.raises(DocumentError, match="only one don"):
        played(rules)


def test_2_12_the_healer_revives_no_role_that_is_against_the_town():
    assert last("nmnl", own(side="own"), "Boss kill Own", "D revive Own", D="healer")["refused"] == [0]


@pytest.mark.parametrize(("below", "died"), [(0, ["A"]), (6, ["A"]), (7, [])])
def test_trial_below(below, died):
    rules = ruleset("nmnl").amended(trial_below=below)
    assert report(played(rules, "", "B vote A"))["phases"][1]["died"] == died


@pytest.mark.parametrize(("nights", "refused"), [("even", [1]), ("odd", [3]), ("all", [])])
def test_killer_nights(nights, refused):
    rules = ruleset("nmnl").amended(killer_nights=nights)
    assert [it.turn for it in played(rules, "D kill A", "", "D kill B", D="killer").refused] == refused


@pytest.mark.parametrize(("above", "shown"), [(6, []), (5, ["A"]), (0, ["A", "B"])])
def test_reveal_above(above, shown):
    rules = ruleset("forum").amended(reveal_above=above)
    game = played(rules, "Boss kill A", "Boss red B; Own red B; C red B; D red B; B red C").game
    assert (len(game.living), [" ABCD"[seat - 1] for seat in game.revealed]) == (4, shown)


@pytest.mark.parametrize(("penalty", "died"), [(0, ["B"]), (2, ["B"]), (3, []), (4, ["A"])])
def test_missed_vote_penalty(penalty, died):
    rules = ruleset("forum").amended(missed_vote_penalty=penalty)
    day = "Boss red B; Own red B; C red B; D blue C; B blue C"
    assert report(played(rules, "", day))["phases"][1]["died"] == died


@pytest.mark.parametrize(("misses", "days"), [(0, []), (1, [1]), (2, [2]), (3, [3])])
def test_missed_votes_to_remove(misses, days):
    rules = ruleset("forum").amended(missed_votes_to_remove=misses, missed_vote_penalty=0)
    phases = report(played(rules, *["", "Boss blue B; Own blue B; C blue B; D blue B; B blue C"] * 4))[
        "phases"
    ]
    assert [it["number"] for it in phases if it["died"] == ["A"]] == days


@pytest.mark.parametrize(
    ("book", "change", "says"),
    [
        ("nmnl", {"trial_below": 32}, "trial_below=32. .*less than or equal to 31"),
        ("nmnl", {"killer_nights": "never"}, "'even', 'odd' or 'all'"),
        ("forum", {"trial_below": 0}, "Use one of reveal_above"),
        ("nmnl", own(Ability("dance")), "`dance` has no effect"),
        ("nmnl", own(on_player("infect", Effect.INFECT)), "the effect `infect`, which no stage carries out"),
        ("forum", own(on_player("poison", Effect.POISON)), "the effect `poison`"),
        ("nmnl", own(traits=(Trait.AVENGES,)), "no stage reads the trait `avenges`"),
        ("nmnl", own(traits=(Trait.LEADER,)), "only a mafioso can lead"),
        ("nmnl", own(HEAL, HEAL), "the same verb"),
        ("nmnl", own(heir_of="doctor"), "no stage reads `heir_of`"),
        ("nmnl", own(replace(HEAL, instant=True)), "must be a night order"),
        (
            "nmnl",
            own(limited(HEAL, Limit("new_patient"))),
            "unknown limit `new_patient`; use one of no_repeat",
        ),
        (
            "forum",
            own(replace(HEAL, params=(replace(player("heal"), pool=WordPool("x")),))),
            "unknown pool `x`",
        ),
        ("forum", own(Ability("find")), "name one in `seeks`"),
        ("forum", own(like="nobody"), "no built-in role"),
        ("forum", own(limited(KILL, uses(1)), side="mafia"), "the boss's order"),
    ],
)
def test_what_would_do_nothing_is_refused_with_its_cause(book, change, says):
    roles, options = ((), change) if isinstance(change, dict) else ((change,), {})
    with pytest.raises(ValueError, match=says):
        ruleset(book).amended(*roles, **options)


@pytest.mark.parametrize("ruleset_id", ["nmnl", "forum", "forum49"])
def test_rules_that_change_nothing_store_nothing(ruleset_id):
    rules = ruleset(ruleset_id)
    assert rules.amended(*rules.roles.values(), **dict(rules.options)).house is None


@pytest.mark.parametrize("ruleset_id", ["nmnl", "forum"])
def test_every_built_in_role_can_be_stored_under_another_name(ruleset_id):
    rules = ruleset(ruleset_id)
    rules = rules.amended(
        *(replace(role, id=f"own_{role.id}", like=role.id) for role in rules.roles.values())
    )
    dealt = Match(rules, 10).game.log[0]
    assert len(dealt.setup.house.roles) == len(ruleset(ruleset_id).roles)
    assert decode(encode(dealt)) == dealt


@either
def test_an_evening_hands_its_rules_to_its_game_and_both_are_stored_with_them(book):
    rules = ruleset(book).amended(NURSE)
    evening, events = lobby.open_evening(Terms(book, house=rules.house), 1)
    draft = Draft(evening, Random(0))
    for user in range(1, 9):
        lobby.join(draft, user, f"P{user}")
    casting.choose_cast(
        draft, Cast((BOSS[book], "commissar", "doctor", "own", *["casanova"] * (book == "nmnl")))
    )
    casting.deal(draft)
    again = evenings.rebuild(decode(encode(event)) for event in (*events, *draft.events))
    assert again.rules.roles["own"] == View(again.game, 0).rules.roles["own"] == NURSE
    assert "own" not in ruleset(book).roles


def random_rules(book, random):
    """Four roles of any standard moves and limits, and a cast that seats them."""
    roles = []
    for number in range(4):
        side = random.choice(["town", "town", "mafia", f"own{number}"])
        moves = []
        for verb in random.sample(STANDARD_VERBS, random.randint(1, 2)):
            move = Ability(verb, seeks="commissar" if verb == "find" else "")
            limits = random.sample([uses(2), wait(2), NO_REPEAT, ODD_NIGHTS], random.randrange(2))
            move = on_oneself_too(move) if random.random() < 0.3 else move
            moves.append(KILL if (verb, side) == ("kill", "mafia") else limited(move, *limits))
        extras = {"red": random.randrange(3), "night_lives": random.randrange(2), "traits": (Trait.MANY,)}
        roles.append(Role(f"own{number}", side, tuple(moves), **extras))
    others = ["casanova", "thief", "kamikaze"] if book == "nmnl" else ["cop", "joker", "alcoholic"]
    seats = (BOSS[book], "commissar", "doctor", *others, "own0", *(it.id for it in roles), *["citizen"] * 3)
    return ruleset(book).amended(*roles), Cast(seats)


@either
@pytest.mark.parametrize("strategy", ["smart", "random"])
def test_games_with_random_roles_end_rebuild_replay_and_have_their_texts(book, strategy):
    verbs, keys = set(), set()
    for seed in range(25):
        rules, cast = random_rules(book, Random(seed))
        game = play_game(Plan(book, cast, strategy, strategy, house=rules.house), seed)
        assert rebuild(decode(encode(event)) for event in game.log) == game
        text = dump(export(game, [f"P{seat}" for seat in range(len(cast.roles))]), as_json=True)
        again = play(read_script(text.encode(), rules.house))
        assert (again.refused, again.game.winner, again.game.living) == ([], game.winner, game.living), seed
        orders = [event.move for event in game.log if isinstance(event, ev.Ordered)]
        verbs |= {move.verb for move in orders if game.setup.roles[move.seat].startswith("own")}
        assert not any(entry.cause for _, entries in chapters(game) for entry in entries)
        keys |= {f"answer-{event.verb}" for event in game.log if isinstance(event, ev.Answered)}
    assert verbs >= set(STANDARD_VERBS)
    keys |= {f"{kind}-{verb}" for kind in ("verb", "prompt") for verb in STANDARD_VERBS}
    for say in map(translator, LANGUAGES):
        assert [key for key in keys if not say.has(f"{book}-{key}") and not say.has(key)] == []
