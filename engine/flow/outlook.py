"""What a moderator who may see the secrets is told before the players are."""

from engine.audience import MODERATOR
from engine.chance import Dice
from engine.events import CoinFell, Died, LotDrawn
from engine.flow import talk
from engine.flow.draft import Draft
from engine.flow.events import ResultProposed
from engine.scribe import Scribe


def propose_result(draft: Draft) -> None:
    """When the game is plainly decided or stuck. It is said again only after a death."""
    evening, game = draft.evening, draft.game
    if game.winner or not evening.may_see_secrets(evening.moderator):
        return
    outlook = draft.rules.outlook(game)
    if outlook and evening.proposed != (outlook.why, len(game.living)):
        talk.see_secrets(draft, evening.moderator)
        draft.emit(ResultProposed(MODERATOR, draft.rules.clauses.end, *outlook))


def preview_report(draft: Draft) -> None:
    """Who dies tonight, for the moderator's story. The luck is kept, so the report will say the same."""
    evening = draft.evening
    if evening.step.kind != "report" or not evening.may_see_secrets(evening.moderator):
        return
    dawn = draft.game.copy()
    draft.rules.end_phase(Scribe(dawn, Dice(draft.random)))
    coming = dawn.log[len(draft.game.log) :]
    for event in coming:
        if isinstance(event, CoinFell | LotDrawn):
            draft.emit(event)
    talk.see_secrets(draft, evening.moderator)
    dying = (event.seat for event in coming if isinstance(event, Died))
    draft.announce(MODERATOR, draft.rules.clauses.night, "report_ready", *dying)
