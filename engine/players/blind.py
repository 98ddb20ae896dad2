"""The random player: any legal move is as good as another."""

from functools import lru_cache
from random import Random

from engine.moves import PASS, LastChoices, Move, Word
from engine.views import View

# A move at any hour costs its maker's life, so at even odds nobody would keep one past night 1.
IMPULSE = 0.1


def blind_moves(view: View, random: Random) -> tuple[Move, ...]:
    menu = view.choices()
    verbs = menu.values
    if not verbs:
        return ()
    usual = _without(verbs, view.rules.instant_verbs)
    if not usual:
        if view.seat in view.living and random.random() >= IMPULSE:
            return ()
        usual = _without(verbs, frozenset())
    if type(menu) is LastChoices:
        return (Move(view.seat, str(random.choice(usual))),)
    move = finish(view, random, (random.choice(usual),)) if usual else None
    return (move,) if move else ()


@lru_cache(maxsize=1024)
def _without(verbs: tuple[Word, ...], unwanted: frozenset[str]) -> tuple[Word, ...]:
    """A menu's verbs but for these and `pass`."""
    return tuple(verb for verb in verbs if verb != PASS and verb not in unwanted)


def finish(view: View, random: Random, words: tuple[Word, ...]) -> Move | None:
    """A legal move that begins with these words, if there is one that needs no free text."""
    kind, _, values, complete = choices = view.choices(words)
    if not values or kind == "text":
        return Move(view.seat, str(words[0]), words[1:]) if complete else None
    # Faster than `randrange`, and the last place stands for stopping here.
    place = int(random.random() * (len(values) + complete))
    if place == len(values):
        return Move(view.seat, str(words[0]), words[1:])
    if type(choices) is LastChoices:
        return Move(view.seat, str(words[0]), (*words[1:], values[place]))
    for step in range(len(values)):
        if move := finish(view, random, (*words, values[place - step])):
            return move
    return None
