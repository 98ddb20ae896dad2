"""The end of a step, by its timer or by someone's word, and the reminders before it."""

from engine.audience import MODERATOR, PUBLIC
from engine.flow import (
    computers,
    conduct,
    course,
    joint_vote,
    legal,
    lobby,
    nicknames,
    outlook,
    picks,
    save_lists,
    theme,
    waiting,
)
from engine.flow.draft import Draft
from engine.flow.events import Paused, TempoChosen, TimeAdded, TurnMissed
from engine.flow.state import (
    INTERLUDES,
    JOINT_VOTING_STEPS,
    NICKNAME_STEPS,
    NIGHT_STEPS,
    VOTING_STEPS,
    Evening,
    Step,
    Tempo,
)
from engine.moves import PASS, Refused
from engine.rules.ruleset import MAFIA

_MOST_STEPS_AT_ONCE = 2000


def time_out(draft: Draft) -> None:
    step = draft.evening.step
    if step.kind == "lobby":
        lobby.abort(draft, "expired")
    elif waiting.only_computers_left(draft.evening):
        _play_out(draft)
    elif (
        step.kind == "vote" and step.seat is not None and draft.evening.players[step.seat].presence == "here"
    ):
        draft.begin(Step("vote_reminded", step.seat), draft.rules.format.voting.missed_clause)
        _warn_of_the_last_foul(draft, step.seat)
    elif step.kind == "joint_vote" and (late := joint_vote.present(draft.evening)):
        draft.begin(Step("joint_vote_reminded"), draft.rules.format.voting.missed_clause)
        for seat in late:
            _warn_of_the_last_foul(draft, seat)
    else:
        end_step(draft, "timer")


def _warn_of_the_last_foul(draft: Draft, seat: int) -> None:
    if draft.evening.players[seat].fouls + 1 >= conduct.FOULS_TO_REMOVAL:
        draft.announce((seat,), draft.rules.clauses.fouls, "remember_last_foul")


def _play_out(draft: Draft) -> None:
    """To the end of the game, or until a person is revived."""
    draft.announce(PUBLIC, draft.rules.clauses.host, waiting.PLAYED_OUT)
    for _ in range(_MOST_STEPS_AT_ONCE):
        end_step(draft, "timer")
        if not waiting.only_computers_left(draft.evening):
            return


def choose_tempo(draft: Draft, tempo: Tempo) -> None:
    """It counts from the next step on."""
    if draft.evening.terms.pace == "daily":
        raise Refused("no_timers_daily")
    if tempo != draft.evening.tempo:
        draft.emit(TempoChosen(PUBLIC, draft.rules.clauses.host, tempo))


def skip(draft: Draft, serial: int) -> None:
    draft.expect_step(serial)
    kind = draft.evening.step.kind
    if kind in NIGHT_STEPS and kind != "report":
        raise Refused("night_is_fixed", draft.rules.clauses.night)
    if kind == "parting":
        raise Refused("parting_is_fixed", draft.rules.format.parting.clause)
    if kind == "lobby":
        raise Refused("use_start")
    end_step(draft, "skip")


def end_step(draft: Draft, why: str) -> None:
    evening, step = draft.evening, draft.evening.step
    draft.mark_moment(why, step.seat)
    if step.kind == "night":
        computers.follow_people(draft)
    if step.kind == "theme":
        theme.close_vote(draft)
    elif step.kind in NICKNAME_STEPS:
        nicknames.close_check(draft)
    elif step.kind == "seating":
        nicknames.finish_seating(draft)
    elif step.kind in INTERLUDES:
        course.resume(draft)
    elif step.kind == "night" and draft.rules.has_call(draft.game):
        draft.apply(draft.rules.close)
        draft.begin(Step("call"), draft.rules.clauses.night)
        save_lists.answer_the_call(draft)
        computers.move_all(draft)
    elif _waits_for_the_report(evening):
        draft.apply(draft.rules.close)
        draft.begin(Step("report"), draft.rules.clauses.pace)
        outlook.preview_report(draft)
    elif step.kind == "open_vote" and _opens_revote(draft):
        draft.begin(Step("open_vote"), draft.rules.clauses.day)
        computers.move_all(draft)
    elif step.kind in (*NIGHT_STEPS, "parting", "open_vote"):
        if not course.end_phase(draft):
            course.proceed(draft)
    else:
        if step.kind == "roles" and draft.rules.format.speaking.in_turn:
            course.line_up(draft, "introduction")
        elif step.kind == "last_word":
            course.sentence(draft)
        elif step.kind in VOTING_STEPS and step.seat is not None:
            draft.emit(TurnMissed(PUBLIC, draft.rules.format.voting.missed_clause, step.seat))
            if why == "timer" and evening.players[step.seat].presence == "here":
                conduct.add_foul(draft, step.seat, draft.rules.format.voting.missed_clause)
        elif step.kind in JOINT_VOTING_STEPS:
            late = joint_vote.present(evening) if why == "timer" else []
            joint_vote.close(draft)
            for seat in late:
                conduct.add_foul(draft, seat, draft.rules.format.voting.missed_clause)
        course.proceed(draft)


def _waits_for_the_report(evening: Evening) -> bool:
    """Whether the night's last move has been made, and the report has a later hour of its own."""
    schedule, kind = evening.schedule, evening.step.kind
    if evening.terms.pace != "daily" or kind not in ("night", "call"):
        return False
    return schedule.wait_minutes > (schedule.call_minutes if kind == "call" else 0)


def _opens_revote(draft: Draft) -> bool:
    """Counts a written day's ballot, and says whether another follows."""
    draft.apply(draft.rules.close)
    return draft.game.ballot is not None and not draft.game.winner


def remind(draft: Draft) -> None:
    """Before a daily deadline, in private, those who still have something to do."""
    evening, clauses = draft.evening, draft.rules.clauses
    if evening.step.kind == "open_vote":
        is_revote = draft.game.ballot and draft.game.ballot.candidates
        for seat in legal.waiting_voters(evening):
            is_last = draft.rules.is_last_chance(draft.game, seat)
            kind = "remember_revote" if is_revote else "remember_last_vote" if is_last else "remember_vote"
            draft.announce((seat,), clauses.day, kind)
    elif evening.step.kind == "night":
        mafia = picks.tonights_picks(evening).get(MAFIA)
        for seat in draft.game.living:
            verbs = set(legal.choices(evening, seat).values) - draft.rules.instant_verbs - {PASS}
            if mafia and mafia.standing and seat in mafia.members:
                verbs -= draft.rules.clan_verbs  # the clan has its order
            if verbs and not legal.own_orders(evening, seat):
                kind = "remember_list" if legal.call_words(evening, seat) else "remember_order"
                draft.announce((seat,), clauses.night, kind)


def pause(draft: Draft, paused: bool) -> None:
    if draft.evening.step.kind == "lobby" and paused:
        raise Refused("use_start")
    if draft.evening.paused == paused:
        raise Refused("already_paused" if paused else "not_paused")
    draft.emit(Paused(PUBLIC, draft.rules.clauses.host, paused))


def release(draft: Draft) -> None:
    """Stops the clock and frees every voice, until the moderator resumes."""
    if draft.evening.game and not draft.evening.released:
        draft.emit(Paused(PUBLIC, draft.rules.clauses.host, paused=True, released=True))


def report_trouble(draft: Draft, kind: str, stop: bool) -> None:
    """Tells the moderator what the bot cannot do; with `stop`, the game waits until it is mended."""
    if stop and not draft.evening.paused and draft.evening.step.kind != "lobby":
        draft.emit(Paused(PUBLIC, draft.rules.clauses.host, paused=True, released=True))
    draft.announce(MODERATOR, "", f"trouble_{kind}")


def add_time(draft: Draft, seconds: int) -> None:
    draft.emit(TimeAdded(PUBLIC, draft.rules.clauses.host, seconds))


def give_floor(draft: Draft, user: int, seconds: int | None) -> None:
    if not draft.evening.terms.voice:
        raise Refused("no_voice")
    _interrupt(draft, Step("floor", draft.evening.seat_of(user), user, seconds))


def open_discussion(draft: Draft, seconds: int) -> None:
    _interrupt(draft, Step("free_talk", seconds=seconds))


def _interrupt(draft: Draft, interlude: Step) -> None:
    evening = draft.evening
    if draft.game.phase == "night":
        raise Refused("not_at_night", draft.rules.clauses.night)
    if evening.step.kind == "parting":
        raise Refused("parting_is_fixed", draft.rules.format.parting.clause)
    if evening.terms.pace == "daily":
        raise Refused("no_voice")
    interrupted = evening.interrupted if evening.step.kind in INTERLUDES else evening.step
    draft.mark_moment("interlude")
    draft.begin(interlude, draft.rules.clauses.host, interrupted)
