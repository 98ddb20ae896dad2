"""What holds for every decision. The simulator itself fails on a move that the rules refuse."""

from random import Random

import pytest

from engine.moves import PASS
from engine.players import choose, remark
from engine.players.orders import TACTICS
from engine.players.smart import WORDINGS
from engine.rules.abilities import STANDARD_VERBS
from engine.rulesets import RULESET_IDS, ruleset
from engine.rulesets.forum.abilities import BOSS_ORDERS
from engine.rulesets.forum.catalogue import CATALOGUE
from engine.rulesets.nmnl.roles import ROLES
from engine.views import View
from locales import LANGUAGES, translator
from tests.engine.players.tables import CASTS, watch
from tests.rules.random_games import positions

each_table = pytest.mark.parametrize("name", CASTS)
# They have no night order, or one only for rare positions, which `test_smart` sets up.
IDLE = {"citizen", "sergeant", "avenger", "charmer", "dandelion", "werewolf", "jealous", "kamikaze"}


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_the_tables_hold_every_role(ruleset_id):
    book = ruleset(ruleset_id).book
    seated = {role for played, cast in CASTS.values() if ruleset(played).book == book for role in cast.roles}
    assert seated >= set(ruleset(ruleset_id).roles)


@each_table
@pytest.mark.parametrize("strategy", ["smart", "random"])
def test_every_role_moves_and_every_voter_votes(name, strategy):
    moved = set()

    def look(table, seat, moves):
        view, votes = table.views[seat], table.rules.vote_verbs
        offered = set(view.choices().values)
        assert bool(offered & votes) == any(move.verb in votes for move in moves)
        assert moves or PASS not in offered or strategy == "random"
        assert not any("ask" in move.args for move in moves)
        if any(move.verb not in {*votes, PASS} for move in moves):
            moved.add(table.game.roles[seat])

    watch(name, 12, look, strategy)
    assert moved >= set(CASTS[name][1].roles) - IDLE


@pytest.mark.parametrize("name", ["nmnl", "forum49"])
def test_the_mafia_never_attack_a_partner_and_never_open_a_vote_on_a_hidden_one(name):
    votes = []

    def look(table, seat, moves):
        game, card = table.game, table.views[seat].card
        partners = {ally for ally, _ in card.allies} if card.side == "mafia" else set()
        for move in moves:
            if move.verb == "kill":
                assert not partners & set(move.targets)
            elif move.verb in ("vote", "red") and partners:
                votes.append(move)
                forced = set(table.views[seat].choices((move.verb,)).values) <= partners
                if move.args[0] in partners and move.args[0] not in game.revealed and not forced:
                    assert any(vote.args == move.args for vote in game.ballot.votes.values())

    watch(name, 10, look)
    assert len(votes) > 50


def test_remarks_vary_name_only_other_living_players_and_have_texts():
    said, random = set(), Random(0)

    def look(table, seat, moves):
        kind, seats = remark(table.views[seat], random)
        said.add(kind)
        assert set(seats) <= set(table.game.living) - {seat}
        assert ("Zed" in translator("en")(f"remark-{kind}", a="Zed")) == bool(seats)

    watch("nmnl", 3, look)
    assert len(said) >= 12


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_topic_has_its_wordings_and_none_names_a_role(language):
    say = translator(language)
    roles = [say(f"nmnl-role-{role}").lower() for role in ruleset("nmnl").roles]
    for topic in ("hello", "suspect", "accuse", "trust", "unsure", "defend", "farewell"):
        texts = {say(f"remark-{topic}-{number + 1}", a="Zed").lower() for number in range(WORDINGS)}
        assert len(texts) == WORDINGS
        assert not [role for role in roles for text in texts if role in text.split()]


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_any_seat_can_be_taken_over_at_any_moment_of_a_disorderly_game(ruleset_id):
    random, played = Random(0), 0
    for seed in range(8):
        for game in positions(ruleset_id, seed):
            view = View(game, random.randrange(len(game.roles)))
            remark(view, random)
            for move in choose(view, random):
                assert view.rules.check(game, move) is None
                played += 1
    assert played > 50


def test_every_move_of_every_role_has_a_tactic():
    forum = [*BOSS_ORDERS, *(ability for role in CATALOGUE.values() for ability in role.abilities)]
    voice = [ability for role in ROLES.values() for ability in role.abilities]
    assert {ability.verb for ability in (*forum, *voice)} | {"copy", *STANDARD_VERBS} == set(TACTICS)
