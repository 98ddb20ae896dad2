"""Computer players at a hosted table. They move the moment they may, so their timing tells nothing."""

from engine.audience import PUBLIC
from engine.flow import legal
from engine.flow.draft import Draft
from engine.flow.events import Remarked
from engine.flow.state import JOINT_VOTING_STEPS
from engine.players import choose, remark
from engine.players.smart import WORDINGS
from engine.rules.effects import Trait
from engine.rules.ruleset import MAFIA
from engine.views import View


def move(draft: Draft, seat: int) -> None:
    game, rules = draft.game, draft.rules
    for chosen in () if game.winner else choose(View(game, seat), draft.random):
        if not game.winner and not rules.check(game, chosen):
            draft.play(chosen)


def move_all(draft: Draft) -> None:
    """In a step where everyone moves at once, those who have not moved yet do."""
    evening, game = draft.evening, draft.game
    if evening.step.kind in JOINT_VOTING_STEPS:
        vote_all(draft)
    if evening.step.kind not in ("night", "call", "open_vote"):
        return
    moved = {order.seat for order in game.orders.values()} if evening.step.kind == "night" else set()
    if game.ballot:
        moved |= game.ballot.votes.keys()
    for seat, player in enumerate(evening.players):
        if player.computer and seat in game.living and seat not in moved:
            move(draft, seat)


def vote_all(draft: Draft) -> None:
    """Where one of them makes a move that drops votes, the others vote again."""
    evening, living = draft.evening, None
    while living != draft.game.living:
        living = list(draft.game.living)
        for seat in legal.waiting_voters(evening):
            if evening.players[seat].computer and seat in legal.waiting_voters(evening):
                move(draft, seat)


def follow_people(draft: Draft) -> None:
    """As the night closes, the mafia's computer players take up the order of the senior person among them.

    They cannot read the private line, and a computer don would overrule a person (R8, B2). Two clans vote.
    """
    game, rules, players = draft.game, draft.rules, draft.evening.players
    family = next(filter(None, (rules.lines(game, seat).get(MAFIA) for seat in game.living)), ())
    seniors_first = sorted(family, key=lambda seat: Trait.LEADER not in rules.roles[game.roles[seat]].traits)
    given = (game.orders.get((seat, "")) for seat in seniors_first if not players[seat].computer)
    wish = next((order for order in given if order and order.verb in rules.clan_verbs), None)
    if wish is None:
        return
    for seat in family:
        own, echo = game.orders.get((seat, "")), wish._replace(seat=seat)
        is_free = own is None or own.verb in rules.clan_verbs
        if players[seat].computer and is_free and not rules.check(game, echo):
            draft.apply(rules.play, echo)


def speak(draft: Draft, seat: int) -> None:
    if draft.evening.players[seat].computer:
        said = remark(View(draft.game, seat), draft.random)
        topic, heard = said.kind.rpartition("-")[0], draft.evening.remarks
        others = (f"{topic}-{number + 1}" for number in range(WORDINGS))
        kind = min(said.kind, *others, key=heard.count)  # no line is repeated while another is unused
        draft.emit(Remarked(PUBLIC, draft.rules.clauses.day, seat, kind, tuple(said.seats)))
