"""From words to a stored move and its receipt, however the words arrived."""

from collections.abc import Sequence

from bot.games.hosted import Declined
from bot.ui import menus, typed
from bot.ui.screen import Screen
from bot.ui.text import shorten
from cogs.visit import Visit
from engine.flow import legal, play
from engine.flow.events import LeftAhead
from engine.moves import Word


async def submit(visit: Visit, stage: int, words: tuple[Word, ...]) -> None:
    game, seat = visit.game, visit.seat
    events = await visit.bot.games.run(game, play.make_move, visit.user.id, stage, words)
    scene, rules = visit.scene, game.evening.rules
    if words[0] in rules.vote_verbs:
        kind = "vote" if rules.spoken else "changeable-vote"
    elif any(isinstance(event, LeftAhead) for event in events):
        kind = "held" if rules.spoken else "ahead"
    else:
        kind = "instant" if words[0] in rules.instant_verbs else "order"
    said = scene.say.name(int(words[1])) if words[0] == "vote" else scene.say.move(words)
    receipt = scene.say(f"receipt-{kind}", move=shorten(said, 1200), place=scene.place)
    again = menus.move_menu(scene, seat, receipt) if kind in ("order", "ahead") else None
    await visit.show(again or Screen(receipt))


async def go_on(visit: Visit, stage: int, words: tuple[Word, ...], *, sure: bool) -> None:
    """Asks for the next word, or makes the move. One that cannot be taken back is confirmed first."""
    evening = visit.game.evening
    choices = legal.choices(evening, visit.seat, words)
    if is_outdated_instant(visit, stage, words):
        stage, sure = evening.stage_serial, False
    current = stage == evening.stage_serial
    if current and (choices.values or (choices.kind == "text" and not choices.complete)):
        await visit.show(menus.next_word_menu(visit.scene, words, choices))
    elif current and choices.complete and not sure and words[0] in evening.rules.instant_verbs:
        await visit.show(menus.confirmation(visit.scene, words))
    else:
        await submit(visit, stage, words)


def is_outdated_instant(visit: Visit, stage: int, words: tuple[Word, ...]) -> bool:
    """A move at any hour is never too late, but one from an earlier night or ballot is confirmed anew."""
    evening = visit.game.evening
    return stage != evening.stage_serial and words[0] in evening.rules.instant_verbs


async def take_typed(visit: Visit, verb: str, arguments: Sequence[str]) -> None:
    evening = visit.game.evening
    words = typed.read(evening, visit.seat, verb, arguments)
    if isinstance(words, typed.Unclear):
        await visit.show(menus.which_player(visit.scene, *words))
    elif legal.choices(evening, visit.seat, words).complete:
        await submit(visit, evening.stage_serial, words)
    else:
        await go_on(visit, evening.stage_serial, words, sure=True)


def nothing_to_do(visit: Visit, reason: str, clause: str) -> Declined:
    scene = visit.scene
    if visit.seat in scene.game.living:
        return Declined(reason, clause)
    return Declined("you_are_dead", scene.evening.rules.clauses.dead)
