"""What passes from one game to the next: the score, the line of late-comers, and the table."""

from collections.abc import Set
from dataclasses import replace

from engine import outcomes
from engine.audience import PUBLIC
from engine.flow import arrangements, casting, lobby, timing
from engine.flow.draft import Draft
from engine.flow.events import LeftLine, LinedUp, NicknameJudged, Renamed, Reseated, ThemeChosen
from engine.flow.names import visible
from engine.flow.state import Evening, Score, SeriesTally
from engine.moves import Refused


def tally(evening: Evening) -> SeriesTally:
    """With this game's result, and the best first. As in the records, a seat that changed hands is nobody's.

    Whoever has asked to be forgotten has no name, and drops out.
    """
    scores, winners = {it.user: it for it in evening.tally.scores}, evening.tally.winners
    if evening.game and evening.game.winner and not evening.aborted:
        winners += (evening.game.winner,)
        for seat, outcome in outcomes.outcomes(evening.rules, evening.game).items():
            player = evening.players[seat]
            if not (player.computer or player.substitute or outcome == "absent"):
                was = scores.get(player.user) or Score(player.user, "")
                wins = was.wins + (outcome == "win")
                scores[player.user] = Score(player.user, player.usual_name, was.games + 1, wins)
    ranked = sorted((it for it in scores.values() if it.name), key=lambda it: (-it.wins, it.games))
    return replace(evening.tally, winners=winners, scores=tuple(ranked))


def in_line(evening: Evening) -> list[int]:
    return [user for user, _ in evening.line]


def line_up(draft: Draft, user: int, name: str) -> None:
    evening, most = draft.evening, draft.rules.sizes[-1]
    if evening.seat_of(user) is not None:
        raise Refused("already_seated")
    if user in in_line(evening):
        raise Refused("already_in_line")
    if len(evening.line) >= most:
        raise Refused("line_full", number=most)
    draft.emit(LinedUp(PUBLIC, draft.rules.clauses.table, user, visible(name)))


def leave_line(draft: Draft, user: int) -> None:
    draft.emit(LeftLine(PUBLIC, draft.rules.clauses.table, user))


def set_table(draft: Draft, last: Evening) -> None:
    """Once the people are seated: the last game's computer players, seats, cast, timers and terms."""
    evening = draft.evening
    if evening.step.kind != "lobby":
        raise Refused("already_started")
    newcomers = sum(last.seat_of(player.user) is None for player in evening.people)
    computers = [it for it in last.players if it.computer and not it.substitute]
    room = min(len(computers) - newcomers, draft.rules.sizes[-1] - len(evening.players))
    for computer in computers[: max(room, 0)]:  # they give way to people
        if evening.seat_of(computer.user) is None:
            lobby.join(draft, computer.user, computer.name)
    _reseat(draft, last)
    if last.cast:
        casting.carry_over(draft, casting.planned_cast(last))
    if evening.terms.pace == "live":
        timing.choose_tempo(draft, last.tempo)
    else:
        arrangements.set_schedule(draft, last.schedule)
    arrangements.choose_writers(draft, last.writers)
    arrangements.switch_line_reading(draft, last.lines_are_read and not evening.has_played(evening.moderator))


def _reseat(draft: Draft, last: Evening) -> None:
    """A nickname carries its seat's number, so each seat that stays spares a member edit."""
    seats = range(len(draft.evening.players))
    before = {last.seat_of(draft.evening.players[seat].user): seat for seat in seats}
    staying = {old: seat for old, seat in before.items() if old in seats}
    moving = (seat for seat in seats if seat not in staying.values())
    order = tuple(staying[seat] if seat in staying else next(moving) for seat in seats)
    if order != tuple(seats):
        draft.emit(Reseated(PUBLIC, draft.rules.clauses.table, order))


def keep_theme(draft: Draft, last: Evening, renamable: Set[int], still_named: Set[int]) -> None:
    """With the nicknames of those whom the bot can rename, and of those who still bear theirs."""
    evening, rule = draft.evening, draft.rules.format.nicknames
    if last.theme is None or evening.theme or evening.step.kind != "lobby":
        return
    draft.emit(ThemeChosen(PUBLIC, rule.keeping_clause, last.theme, by_lot=False, kept=True))
    for player in last.people if rule.required else ():
        user = player.user
        if (seat := evening.seat_of(user)) is None:
            continue
        # The bot cannot give back an account's display name, so they may have sat down under the nickname.
        bears_it = player.name != player.usual_name and evening.players[seat].usual_name == player.name
        if bears_it:
            draft.emit(Renamed(PUBLIC, rule.keeping_clause, user, player.usual_name, usual=True))
        if bears_it or (player.name != player.usual_name and user in renamable | still_named):
            draft.emit(
                Renamed(PUBLIC, rule.keeping_clause, user, player.name, False, user in renamable, True)
            )
        elif player.waived:
            draft.emit(NicknameJudged(PUBLIC, rule.keeping_clause, user, waived=True))
