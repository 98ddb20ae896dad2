"""Seeded games of any ruleset, with every kind of move, changes of mind and the moderator's acts."""

from dataclasses import replace
from functools import cache
from random import Random

from engine.audience import SECRET
from engine.chance import Dice
from engine.events import Dealt
from engine.evolve import begin
from engine.moves import Move
from engine.rulesets import ruleset
from engine.scribe import Scribe
from engine.state import Cast

GAMES = 120
LONGEST = 1000  # steps of `_step`; far more than ten quiet phases for each of 40 players


def _nmnl_cast(rules, random):
    core = ["citizen", "don", "commissar", "doctor", "casanova"]
    extra = [role for role in rules.roles if role not in core and random.random() < 0.7]
    return Cast((*core, *extra, *["mafia"] * random.randrange(3), *["citizen"] * random.randrange(4)))


def _forum_cast(rules, random):
    """Of any size, though mostly small, and from the whole catalogue."""
    size = rules.sizes[int(len(rules.sizes) * random.random() ** 3)]
    roles = random.sample(list(rules.roles), min(size - random.randrange(3), len(rules.roles)))
    if "double_agent" in roles:
        ranks = random.sample(["rank1", "rank2", "rank3"] * 2, random.randint(4, 6))
        roles = ranks + [role for role in roles if rules.roles[role].side != "mafia"]
    roles += {needed: None for role in roles for needed in rules.roles[role].needs if needed not in roles}
    linked = {"maniac", "courtesan"} <= set(roles) and random.random() < 0.5
    return Cast((*roles, *["citizen"] * (size - len(roles))), linked)


CASTS = {"nmnl": _nmnl_cast, "forum": _forum_cast, "forum49": lambda rules, random: rules.only_cast}
"""How to draw a cast, by ruleset. A cast that `check_cast` refuses is drawn again."""


def random_cast(rules, random):
    while rules.check_cast(cast := CASTS[rules.id](rules, random)):
        pass
    return cast


def positions(ruleset_id, seed, house=None):
    """Yields the game, which is changed in place, before each step and at the end."""
    rules, random = ruleset(ruleset_id, house), Random(f"{ruleset_id}/{seed}")
    setup = rules.deal(random_cast(rules, random), random)
    if rules.book == "nmnl" and seed % 4 == 0:
        setup = replace(setup, mafia_wins="parity")
    scribe = Scribe(begin(Dealt(SECRET, rules.clauses.deal, setup)), Dice(random))
    rules.begin(scribe)
    zeal = random.choice([0.05, 0.6, 0.95, 0.95])
    for _ in range(LONGEST):
        yield scribe.game
        if scribe.game.winner:
            return
        yield from _step(rules, scribe, random, zeal)


@cache
def finished(ruleset_id):
    return [list(positions(ruleset_id, seed))[-1] for seed in range(GAMES)]


def random_move(rules, game, seat, random):
    words = ()
    while True:
        kind, _, values, complete = rules.choices(game, seat, words)
        if kind == "text":
            return Move(seat, words[0], (*words[1:], "Is it raining?"))
        if complete and (not values or random.random() < 0.5):
            return Move(seat, words[0], words[1:])
        if not values:
            assert not words, f"{words} was offered and leads nowhere"
            return None
        words = (*words, random.choice(values))


def _step(rules, scribe, random, zeal):
    """A round of moves, and then whatever comes next closes."""
    game = scribe.game
    seats = list(range(len(game.roles)))
    random.shuffle(seats)
    for seat in seats + seats[:3]:
        if random.random() < 0.004 and seat in game.living:
            rules.remove(scribe, seat)
        elif random.random() < 0.0003:
            rules.call_result(scribe, "draw")
        elif random.random() < zeal and (move := random_move(rules, game, seat, random)):
            if move.verb in rules.instant_verbs and seat in game.living and random.random() < 0.85:
                continue
            assert rules.check(game, move) is None, move
            rules.play(scribe, move)
        if game.winner:
            return
    yield game
    if game.ballot or (game.phase == "night" and rules.has_call(game) and not game.orders_closed):
        rules.close(scribe)
        rules.sentence(scribe)
    else:
        rules.end_phase(scribe)
