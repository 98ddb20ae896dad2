"""How a smart player uses its moves. Tactics go by verb, so a new role with known verbs needs none."""

from collections.abc import Callable

from engine.moves import COMPLETE, PASS, LastChoices, Move, Word
from engine.players import boss
from engine.players.blind import finish
from engine.players.lore import WORTH_OF_A_KEY_ROLE
from engine.players.mind import Mind
from engine.rules.abilities import STANDARD_VERBS
from engine.rules.effects import Trait
from engine.rules.ruleset import MAFIA, TOWN

Words = tuple[Word, ...]
Score = Callable[[int], float]
Tactic = Callable[[Mind, Words], Move | None]

# The suspicion at which the town attacks: with nothing else to do, instead of a check, and at the
# price of one of its own.
SHOOT_ABOVE = 0.3
SHOOT_OR_CHECK = 0.5
TRADE_ABOVE = 0.6
SPARE_VOTES = 5  # the town's lead over the mafia
WHIM = 0.15
REVIVE_ANYONE_AT = 8  # players alive
SURELY_TOWN = 0.85


def night_orders(mind: Mind, verbs: Words) -> tuple[Move, ...]:
    """One order for each clan, or each move, in which this seat has a say; a pass if none is worth giving."""
    slots: dict[Word, list[Words]] = {}
    for verb in verbs:
        if verb != PASS:
            slot = str(verb).partition(":")[2] if mind.view.rules.one_order_a_night else verb
            slots.setdefault(slot, []).append((verb,))
    moves = [best_move(mind, openings) for openings in slots.values()]
    passing = (Move(mind.seat, PASS),) if PASS in verbs else ()
    return tuple(move for move in moves if move) or passing


def best_move(mind: Mind, openings: list[Words]) -> Move | None:
    """The first move worth making, in the order of `TACTICS`. Each opening ends with a verb."""
    by_verb = {str(words[-1]).partition(":")[0]: words for words in openings}
    verbs = sorted(by_verb.keys() & TACTICS, key=_PREFERENCE.index)
    if verbs[1:] and mind.role is not mind.view.rules.built_in_roles.get(mind.role.id):
        _vary(mind, verbs)
    for verb in verbs:
        if move := TACTICS[verb](mind, by_verb[verb]):
            return move
    return None


def _vary(mind: Mind, verbs: list[str]) -> None:
    """A room's own role has no known best move: after an attack, its standard moves come in any order."""
    places = [place for place, verb in enumerate(verbs) if verb in STANDARD_VERBS and verb != "kill"]
    for place, verb in zip(
        places, mind.random.sample([verbs[it] for it in places], len(places)), strict=True
    ):
        verbs[place] = verb


def _aim(mind: Mind, words: Words, *scores: Score, above: float = 0.0) -> Move | None:
    """Names the best legal seat by each score in turn, for as long as one is above the bar."""
    choices = mind.view.choices(words)
    for score in scores:
        rated = [(score(seat), seat) for seat in choices.values if isinstance(seat, int)]
        rated = [(value * (1 + WHIM * mind.random.random()), seat) for value, seat in rated if value > above]
        if not rated:
            break
        words = (*words, max(rated)[1])
        choices = COMPLETE if type(choices) is LastChoices else mind.view.choices(words)
    return Move(mind.seat, str(words[0]), words[1:]) if choices.complete else None


def _hinder(mind: Mind, words: Words) -> Move | None:
    return _aim(mind, words, mind.threat)


def _protect(mind: Mind, words: Words) -> Move | None:
    return _aim(mind, words, mind.ward)


def _ask(mind: Mind, words: Words) -> Move | None:
    return _aim(mind, words, mind.riddle, mind.riddle)


def _find(mind: Mind, words: Words) -> Move | None:
    """Looks for an enemy of the town among the suspects and for a townsman among the trusted, until found."""
    find = mind.role.ability_for("find")
    if not find:  # the joker's copy
        return _ask(mind, words)
    rules, cast = mind.view.rules, mind.record.cast
    holders = sum(rules.roles[role].is_a(find.seeks) for role in cast.roles)
    placed = [role for seat, role in mind.known.items() if seat != mind.seat and role in rules.roles]
    if holders <= sum(rules.roles[role].is_a(find.seeks) for role in (mind.card.role, *placed)):
        return None
    if mind.record.sides[find.seeks] != TOWN:
        return _ask(mind, words)
    return _aim(mind, words, lambda seat: (1.01 - mind.suspicion[seat]) * (mind.riddle(seat) >= 0.01))


def _silence(mind: Mind, words: Words) -> Move | None:
    """The town takes a vote only from someone whom it suspects more than most."""
    return _aim(mind, words, mind.threat, above=mind.usual_suspicion if mind.town else 0.0)


def _attack(mind: Mind, words: Words) -> Move | None:
    rules = mind.view.rules
    if mind.mafia and rules.format.kill_is_unanimous:
        for order in mind.view.partners_orders:
            if order.verb == "kill" and mind.view.choices(order.words).complete:
                return Move(mind.seat, order.verb, order.args)
    if not mind.town:
        return _aim(mind, words, *[mind.threat] * (1 + _goes_all_in(mind)))
    could_check = rules.one_order_a_night and "check" in mind.view.choices().values
    bar = SHOOT_OR_CHECK if could_check else SHOOT_ABOVE
    return _aim(mind, words, mind.threat, above=bar)


def _goes_all_in(mind: Mind) -> bool:
    """A second victim is worth the exposure to a boss who is known already, or about to outvote the rest."""
    return mind.seat in mind.record.shown or (mind.mafia and boss.lead(mind) < 1)


def _kill_and_scare(mind: Mind, words: Words) -> Move | None:
    """In place of two attacks, where the second would do no good or last night's did not get through."""
    if not mind.mafia or not _goes_all_in(mind):
        return None
    spared = {seat for seat in mind.living if mind.known.get(seat) in mind.lore.deadly}
    if spared:
        return _aim(mind, words, mind.threat, lambda seat: seat in spared)
    last = mind.notes.orders.get(mind.view.number - 1)
    foiled = last and last.verb == "kill" and all(seat in mind.living for seat in last.targets)
    return _aim(mind, words, mind.threat, mind.threat) if foiled and boss.lead(mind) == 0 else None


def _trade(mind: Mind, words: Words) -> Move | None:
    """A move that costs the town one of its own; a convicted player has nothing left to lose."""
    if mind.seat not in mind.living:
        return _aim(mind, words, mind.threat, above=SHOOT_ABOVE)
    return _aim(mind, words, mind.threat, above=TRADE_ABOVE)


def _revive(mind: Mind, words: Words) -> Move | None:
    """Whoever returns is known to be of the town, which the healer is not."""
    bar = 0 if len(mind.living) <= REVIVE_ANYONE_AT else WORTH_OF_A_KEY_ROLE
    if mind.view.rules.format.hides_roles:  # a wrong guess spends the move, and a right one clears a player
        return _aim(mind, words, mind.ward, above=SURELY_TOWN) if not bar else None
    return _aim(mind, words, mind.ward, above=bar)


def _seduce(mind: Mind, words: Words) -> Move | None:
    if not mind.town:
        return _hinder(mind, words)
    # The casanova's client is safe for a night but has no vote, which a town with few to spare needs more.
    if len(mind.living) - 2 * mind.mafia_left <= SPARE_VOTES:
        return None
    return _aim(mind, words, lambda seat: mind.ward(seat) * (mind.known.get(seat) not in mind.lore.checkers))


def _in_a_duel(mind: Mind, words: Words) -> Move | None:
    """One against one, taking away the other's vote wins the day, if attacks do not get through."""
    return _hinder(mind, words) if _is_stuck(mind) and mind.random.random() < 0.5 else None


def _is_stuck(mind: Mind) -> bool:
    return len(mind.living) == 2 and not mind.record.night_deaths.get(mind.view.number - 1)


def _infect(mind: Mind, words: Words) -> Move | None:
    """At equal numbers the courtesan does better to take a vote, which nobody can cure."""
    return None if boss.lead(mind) == 0 else _hinder(mind, words)


def _butcher(mind: Mind, words: Words) -> Move | None:
    """Bloody where the plain way would fail: on a highlander, or on someone who is likely shielded."""
    return _aim(mind, words, lambda seat: 1.0 if mind.known.get(seat) in mind.lore.immortal else 0.0) or (
        _hinder(mind, words) if len(mind.living) <= 4 else None
    )


def _heal_from(mind: Mind, words: Words) -> Move | None:
    """It works only while a loner still shoots, and then it is sure to meet an attack."""
    record = mind.record
    gone = {role for seat, role in record.shown.items() if seat not in mind.living}
    loners = [role for role in record.cast.roles if role in mind.lore.lone_shooters and role not in gone]
    offered = mind.view.choices(words).values
    if not mind.town or not loners:
        return None
    role = next((role for role in (MAFIA, *loners) if role in offered), None)
    return finish(mind.view, mind.random, (*words, role)) if role else None


def _serum(mind: Mind, words: Words) -> Move | None:
    """A check that the whole town hears, unless someone needs the doctor more."""
    needed = any(mind.ward(seat) > WORTH_OF_A_KEY_ROLE for seat in mind.living)
    return None if needed or len(mind.living) <= 3 else _aim(mind, words, mind.riddle, above=0.01)


def _compare(mind: Mind, words: Words) -> Move | None:
    """A suspect beside the player whose side is surest."""
    return _aim(mind, words, mind.riddle, lambda seat: 0.01 + abs(mind.suspicion[seat] - 0.5))


def _post(mind: Mind, words: Words) -> Move | None:
    return _aim(mind, words, mind.riddle, lambda seat: 0.01 + mind.ward(seat))


def _hire(mind: Mind, words: Words) -> Move | None:
    return _aim(mind, words, mind.riddle, lambda seat: mind.threat(seat) * (mind.threat(seat) > SHOOT_ABOVE))


def _alibi(mind: Mind, words: Words) -> Move | None:
    return _aim(mind, words, lambda seat: (seat in mind.friends) * (0.01 + mind.suspicion[seat]))


def _confess(mind: Mind, words: Words) -> Move | None:
    """The fan hangs for a maniac whom the town is about to name."""
    chances = mind.record.reading.chances
    favourite = max(mind.living, key=lambda seat: chances.get(seat, 0.0))
    maniac = mind.clues.found
    return _aim(mind, words) if maniac == favourite or maniac in mind.record.shown else None


def _seek(mind: Mind, words: Words) -> Move | None:
    """The maniac's detective looks for the greater danger."""
    offered = mind.view.choices(words).values
    wanted = "boss" if mind.mafia_is_strong else "commissar"
    return Move(mind.seat, str(words[0]), (wanted if wanted in offered else offered[0],))


def _send(mind: Mind, words: Words) -> Move | None:
    """A signature keeps the employer off the detective, unless the employer may be the double agent."""
    roles = mind.view.rules.roles
    is_risky = mind.mafia and any(Trait.TWO_CLANS in roles[it].traits for it in mind.record.cast.roles)
    return _aim(mind, (*words, "unsigned" if is_risky else "signed"))


def _cheat(mind: Mind, words: Words) -> Move | None:
    """Holding up a likely shooter is worth more than another look at the table."""
    return _aim(
        mind, words, lambda seat: mind.suspicion[seat] * (seat not in mind.friends), above=TRADE_ABOVE
    )


def _copy(mind: Mind, words: Words) -> Move | None:
    roles = list(mind.view.choices(words).values)
    mind.random.shuffle(roles)
    openings = [(*words, role, verb) for role in roles for verb in mind.view.choices((*words, role)).values]
    return best_move(mind, openings)


# In order of preference, for a role that has several verbs.
TACTICS: dict[str, Tactic] = {
    "save": lambda mind, words: _aim(mind, words, mind.ward, above=1 - TRADE_ABOVE),
    "send": _send,
    "seek": _seek,
    "revive": _revive,
    "boom": _trade,
    "hunt": _trade,
    "copy": _copy,
    "torture": _in_a_duel,
    "drug": _in_a_duel,
    "butcher": _butcher,
    "scare": boss.scare,
    "bribe": boss.bribe,
    "kill_scare": _kill_and_scare,
    "kill": _attack,
    "poison": _attack,
    "infect": _infect,
    "heal_from": _heal_from,
    "serum": _serum,
    "confess": _confess,
    "guard": _protect,
    "heal": _protect,
    "seduce": _seduce,
    "block": _hinder,
    "silence": _silence,
    "drink": _hinder,
    "mark": _hinder,
    "prosecute": _hinder,
    "alibi": _alibi,
    "hire": _hire,
    "check": _ask,
    "cheat": _cheat,
    "peek": _ask,
    "search": _ask,
    "find": _find,
    "interview": _ask,
    "compare": _compare,
    "post": _post,
    "watch": _protect,
}
_PREFERENCE = list(TACTICS)
