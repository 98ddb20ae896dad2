"""Applies events to an evening, and rebuilds one from all that was stored."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine import events as rule
from engine import evolve as game_evolve
from engine.events import Event
from engine.flow import events as ev
from engine.flow.state import Evening, LoggedVote, ModeratorReply, Moment, Onlooker, Player

_SURVIVE_UNDO = (ev.Lasting, rule.CoinFell, rule.LotDrawn)
_QUESTIONS_A_SERIAL = 10  # more than one night can ask


def standing(events: Iterable[Event]) -> list[Event]:
    """The events that no undo took back."""
    kept: list[Event] = []
    for event in events:
        if isinstance(event, ev.Undone):
            start = last_moment(kept)
            kept[start:] = [later for later in kept[start:] if isinstance(later, _SURVIVE_UNDO)]
        kept.append(event)
    return kept


def last_moment(events: list[Event]) -> int:
    return max(index for index, event in enumerate(events) if isinstance(event, ev.MomentMarked))


def rebuild(events: Iterable[Event]) -> Evening:
    opened, *rest = standing(events)
    if not isinstance(opened, ev.Opened):
        raise ValueError("an evening begins with its opening")
    evening = Evening(opened.terms, opened.moderator)
    for event in rest:
        evolve(evening, event)
    return evening


def evolve(evening: Evening, event: Event) -> None:
    if isinstance(event, ev.EveningEvent):
        (_before_the_deal if evening.game is None else _in_play)(evening, event)
        _at_any_time(evening, event)
    elif isinstance(event, rule.Dealt):
        evening.game = game_evolve.begin(event)
        evening.lines_are_read &= evening.may_see_secrets(evening.moderator)
    else:
        assert evening.game
        game_evolve.evolve(evening.game, event)
        follow_game(evening, event)


def follow_game(evening: Evening, event: Event) -> None:
    """What one of the game's own events means to the evening."""
    if isinstance(event, rule.PhaseBegan | rule.OrdersClosed | rule.BallotOpened):
        evening.stage_serial = _next_serial(evening)
        evening.missed_turn = frozenset()
        if isinstance(event, rule.PhaseBegan) and event.phase == "day":
            evening.dawn_serial, evening.story = evening.stage_serial, ""
            evening.save_lists, evening.entered = {}, frozenset()
    elif isinstance(event, rule.VoteDropped):
        own = [it for it in evening.trail if (it.stage, it.move.seat) == (evening.stage_serial, event.seat)]
        evening.trail = tuple(
            replace(it, dropped=True) if own and it is own[-1] else it for it in evening.trail
        )
    elif isinstance(event, rule.Asked):
        # It takes no serial of its own: buttons carry those, and a gap would betray the bribe.
        evening.questions[max([evening.serial * _QUESTIONS_A_SERIAL, *evening.questions]) + 1] = event


def _next_serial(evening: Evening) -> int:
    evening.serial += 1
    return evening.serial


def _change(evening: Evening, seat: int | None, **changes: Any) -> None:
    assert seat is not None
    evening.players[seat] = replace(evening.players[seat], **changes)


def _note_onlooker(evening: Evening, user: int, name: str, **changes: Any) -> None:
    known = evening.onlookers.get(user, Onlooker())
    changed = replace(known, name=name, changes=known.changes + 1, **changes)
    evening.onlookers = {**evening.onlookers, user: changed}


def _note_author(evening: Evening, event: ev.LeftAhead | ev.SaveListLeft) -> None:
    evening.entered = evening.entered | {event.move} if event.entered else evening.entered - {event.move}


def _at_any_time(evening: Evening, event: ev.EveningEvent) -> None:
    match event:
        case ev.StepBegan():
            evening.step, evening.interrupted = event.step, event.interrupted
            evening.step_serial = _next_serial(evening)
        case ev.Paused():
            evening.paused, evening.released = event.paused, event.released
        case ev.NarratorSwitched():
            evening.narrator = event.on
        case ev.TempoChosen():
            evening.tempo = event.tempo
        case ev.GameNamed():
            evening.name = event.game_name
        case ev.ScheduleSet():
            evening.schedule = event.schedule
        case ev.WritersChosen():
            evening.writers = event.writers
        case ev.LineReadingSwitched():
            evening.lines_are_read = event.on
        case ev.StoryWritten():
            evening.story, evening.story_by = event.story, event.user
        case ev.LinedUp():
            evening.line += ((event.user, event.name),)
        case ev.LeftLine() | ev.Substituted():
            evening.line = tuple(it for it in evening.line if it[0] != event.user)
        case ev.PresenceChanged():
            _change(evening, evening.seat_of(event.user), presence=event.presence)
        case ev.HandedOver():
            evening.moderator = event.moderator
        case ev.SecretsSeen():
            evening.insiders |= {event.user}
        case ev.Aborted():
            evening.aborted = True


def _before_the_deal(evening: Evening, event: ev.EveningEvent) -> None:
    match event:
        case ev.Joined():
            evening.players.append(Player(event.user, event.name, event.name))
        case ev.Left():
            seat = evening.seat_of(event.user)
            evening.players = [player for player in evening.players if player.user != event.user]
            if event.refilled and seat is not None and seat < len(evening.players):
                evening.players.insert(seat, evening.players.pop())
            evening.theme_votes.pop(event.user, None)
        case ev.CastChosen():
            evening.cast, evening.cast_made_for = event.cast, event.made_for
        case ev.SeriesContinued():
            evening.tally = event.tally
        case ev.Reseated():
            evening.players = [evening.players[seat] for seat in event.order]
        case ev.NicknamesOutdated():
            for seat, player in enumerate(evening.players):
                if not player.computer:
                    _change(evening, seat, kept=True, waived=False, rejected_name=player.name)
        case ev.MayorNamed():
            evening.named_mayor = event.user
        case ev.ThemesOffered():
            evening.theme_options += event.options
        case ev.ThemeVoted():
            evening.theme_votes[event.user] = event.option
        case ev.ThemeChosen():
            evening.theme, evening.theme_options, evening.theme_votes = event.theme, (), {}
        case ev.Renamed():
            seat = evening.seat_of(event.user)
            _change(evening, seat, name=event.name, assigned=event.assigned, renamed_at=_next_serial(evening))
            _change(evening, seat, kept=event.kept)
            if event.usual:
                _change(evening, seat, usual_name=event.name)
        case ev.NicknameJudged():
            seat = evening.seat_of(event.user)
            assert seat is not None
            rejected = "" if event.waived else evening.players[seat].name
            _change(evening, seat, waived=event.waived, kept=False, rejected_name=rejected)


def _in_play(evening: Evening, event: ev.EveningEvent) -> None:
    match event:
        case ev.QueueFormed():
            evening.occasion, evening.queue, evening.opener = event.occasion, event.queue, event.opener
            evening.asked_again = frozenset()
        case ev.TurnCame():
            if event.forfeited:
                _change(evening, evening.queue[0], owes_speech=False)
                evening.asked_again |= {evening.queue[0]}
            evening.queue = evening.queue[1:]
        case ev.FloorAsked():
            evening.queue += (event.seat,)
            evening.asked_again |= {event.seat}
        case ev.Remarked():
            evening.remarks += (event.kind,)
        case ev.TurnMissed():
            evening.missed_turn |= {event.seat}
        case ev.Fouled():
            owes = event.costs_speech or evening.players[event.seat].owes_speech
            _change(evening, event.seat, fouls=event.fouls, owes_speech=owes)
        case ev.LeftAhead():
            seat = event.move.seat
            if event.replaces_all:
                evening.ahead = {key: move for key, move in evening.ahead.items() if move.seat != seat}
            evening.ahead[seat, event.slot] = event.move
            _note_author(evening, event)
        case ev.SaveListLeft():
            evening.save_lists = {**evening.save_lists, event.move.seat: event.move}
            _note_author(evening, event)
        case ev.VoteLogged():
            assert evening.game
            day, stage = evening.game.number, evening.stage_serial
            evening.trail += (
                LoggedVote(day, stage, event.at, event.move, event.entered, len(evening.former_names)),
            )
        case ev.ResultProposed():
            assert evening.game
            evening.proposed = event.why, len(evening.game.living)
        case ev.AheadTaken():
            evening.ahead = {}
        case ev.QuestionAnswered():
            assert evening.game
            assert isinstance(event.audience, tuple)
            del evening.questions[event.number]
            phase = evening.game.phase, evening.game.number
            evening.replies += (ModeratorReply(event.audience, phase, event.question, event.answer),)
        case ev.MomentMarked():
            evening.moment = Moment(_next_serial(evening), event.what, event.seat)
        case ev.Substituted():
            evening.former_names += ((event.seat, event.former_name),)
            evening.past_players |= {evening.players[event.seat].user}
            evening.players[event.seat] = Player(event.user, event.name, event.name, substitute=True)
        case ev.Undone():
            evening.serial = event.serial
            evening.shown_before_undo += event.shown
        case ev.GraveyardVisited():
            _note_onlooker(evening, event.user, event.name, inside=event.inside, has_entered=True)
        case ev.Guessed():
            others = [it for it in evening.onlookers.get(event.user, Onlooker()).guess if it != event.seat]
            _note_onlooker(evening, event.user, event.name, guess=(*others, *[event.seat] * event.named))
        case ev.Announced(kind="trouble_unbarred"):
            evening.told_dead_can_write = True
