"""The course of the game: which step follows from where things stand."""

from engine.audience import PUBLIC, SECRET
from engine.events import Convicted
from engine.flow import computers, joint_vote, legal, outlook, talk
from engine.flow.draft import Draft
from engine.flow.events import AheadTaken, Announced, QueueFormed, TurnCame, TurnMissed
from engine.flow.state import JOINT_VOTING_STEPS, QUEUE_STEPS, VOTING_STEPS, Player, Step, StepKind

COMPUTER_SECONDS = 4
ABSENT_SECONDS = 10  # for a player who is out of voice to come back, or to vote from where they are


def proceed(draft: Draft) -> None:
    """Begins the next step, after doing all that needs no waiting."""
    while not _begin_next(draft):
        pass


def _begin_next(draft: Draft) -> bool:
    game, rules = draft.game, draft.rules
    if game.winner:
        draft.begin(Step("over"), rules.clauses.end)
        return True
    if draft.evening.queue:
        return _call_speaker(draft)
    if game.convicted is not None:
        return _hear_last_word(draft, game.convicted)
    if game.ballot and draft.evening.occasion == "speech" and rules.format.speaking.free_by_day:
        _open_discussion(draft)
        return True
    if game.ballot:
        return _call_voter(draft)
    if (parting := rules.parting(game)) is not None:
        draft.begin(
            Step("parting", parting, seconds=rules.format.parting.seconds), rules.format.parting.clause
        )
        if not draft.evening.players[parting].computer:
            return True
        computers.move(draft, parting)
    return end_phase(draft)


def end_phase(draft: Draft) -> bool:
    """Ends the phase, and begins the first step of the next. False if the game is over."""
    game, rules = draft.game, draft.rules
    if not game.winner:
        draft.apply(rules.end_phase)
    if game.winner:
        return False
    if game.phase == "night":
        draft.begin(Step("night"), rules.clauses.night)
        play_ahead(draft)
    elif rules.format.speaking.in_turn:
        line_up(draft, "speech")
        draft.begin(Step("dawn"), rules.clauses.day)
    else:
        draft.begin(Step("open_vote"), rules.clauses.day)
        talk.route_questions(draft)
    computers.move_all(draft)
    outlook.propose_result(draft)
    return not game.winner


def line_up(draft: Draft, occasion: StepKind) -> None:
    """Everyone is to speak, starting one seat further than last time."""
    queue = legal.rotated(draft.game.living, draft.evening.opener + 1)
    speaking = draft.rules.format.speaking
    speakers = queue if occasion != "speech" or speaking.queue_by_day else ()
    draft.emit(QueueFormed(PUBLIC, speaking.clause, occasion, speakers, queue[0]))


def _open_discussion(draft: Draft) -> None:
    """All the living talk at once. Computer players say their line, unless they had a turn for it."""
    evening, speaking, living = draft.evening, draft.rules.format.speaking, draft.game.living
    draft.emit(QueueFormed(PUBLIC, speaking.clause, "discussion", (), evening.opener))
    only_computers = all(evening.players[seat].computer for seat in living)
    draft.begin(Step("discussion", seconds=COMPUTER_SECONDS if only_computers else None), speaking.clause)
    for seat in () if speaking.queue_by_day else legal.rotated(living, evening.opener):
        computers.speak(draft, seat)


def _call_speaker(draft: Draft) -> bool:
    evening, rules = draft.evening, draft.rules
    seat, player = evening.queue[0], evening.players[evening.queue[0]]
    speaks = stands(draft, Step(evening.occasion, seat)) and player.presence != "gone"
    forfeits = speaks and player.owes_speech and evening.occasion != "defence"
    draft.emit(TurnCame(PUBLIC, rules.clauses.fouls if forfeits else rules.format.speaking.clause, forfeits))
    if forfeits:
        draft.announce(PUBLIC, rules.clauses.fouls, "speech_forfeited", seat)
    elif speaks:
        begin_turn(draft, evening.occasion, seat)
        computers.speak(draft, seat)
    return speaks and not forfeits


def _hear_last_word(draft: Draft, seat: int) -> bool:
    conviction = next(event for event in reversed(draft.game.log) if isinstance(event, Convicted))
    player = draft.evening.players[seat]
    if not conviction.last_word or player.presence == "gone":
        sentence(draft)
        return False
    begin_turn(draft, "last_word", seat)
    computers.speak(draft, seat)
    return True


def sentence(draft: Draft) -> None:
    draft.apply(draft.rules.sentence)
    play_ahead(draft)


def play_ahead(draft: Draft) -> None:
    """Moves that waited for nightfall or for the end of a last word are checked again, and made."""
    waiting = list(draft.evening.ahead.values())
    if waiting:
        draft.emit(AheadTaken(SECRET, draft.rules.clauses.night))
    for move in waiting:
        if draft.game.winner:
            return
        if refusal := draft.rules.check(draft.game, move):
            if move.seat in draft.game.living:
                draft.emit(Announced((move.seat,), refusal.clause, "move_lapsed"))
        else:
            draft.play(move, entered=move in draft.evening.entered)


def _call_voter(draft: Draft) -> bool:
    evening = draft.evening
    waiting = legal.waiting_voters(evening)
    if not waiting:
        _count(draft)
        return False
    if not draft.rules.format.voting.in_turn:
        return joint_vote.begin(draft)
    step, player = Step("vote", waiting[0]), evening.players[waiting[0]]
    if player.computer:
        computers.move(draft, waiting[0])
    elif player.presence != "gone" and stands(draft, step):
        begin_turn(draft, "vote", waiting[0])
        return True
    if waiting[0] in legal.waiting_voters(evening):
        draft.emit(TurnMissed(PUBLIC, draft.rules.format.voting.missed_clause, waiting[0]))
    return False


def _count(draft: Draft) -> None:
    draft.apply(draft.rules.close)
    ballot, opener = draft.game.ballot, draft.evening.opener
    if ballot and not draft.game.winner:
        occasion: StepKind = "defence" if ballot.kind == "trial" else "runoff_speech"
        queue = legal.rotated(ballot.candidates, opener)
        draft.emit(QueueFormed(PUBLIC, draft.rules.format.voting.runoff_clause, occasion, queue, opener))


def begin_turn(draft: Draft, kind: StepKind, seat: int) -> None:
    """The table does not wait a whole turn for someone who cannot be heard."""
    player, rules = draft.evening.players[seat], draft.rules
    if player.presence != "here":
        draft.announce(PUBLIC, rules.clauses.presence, "turn_absent", seat)
    clause = rules.format.voting.clause if kind in VOTING_STEPS else rules.format.speaking.clause
    draft.begin(Step(kind, seat, seconds=_turn_seconds(player)), clause)


def _turn_seconds(player: Player) -> int | None:
    return COMPUTER_SECONDS if player.computer else None if player.presence == "here" else ABSENT_SECONDS


def follow_presence(draft: Draft) -> None:
    """A turn is cut short when its player drops from voice, and begins anew when they return."""
    step = draft.evening.step
    is_turn = step.kind in (*QUEUE_STEPS, *VOTING_STEPS, "last_word")
    if is_turn and step.seat is not None and step.seconds != _turn_seconds(draft.evening.players[step.seat]):
        begin_turn(draft, "vote" if step.kind in VOTING_STEPS else step.kind, step.seat)


def stands(draft: Draft, step: Step) -> bool:
    """Whether a step still makes sense, after whatever happened out of turn."""
    game = draft.game
    if game.winner:
        return False
    if step.kind in ("runoff_speech", "defence"):
        return game.ballot is not None and step.seat in game.ballot.candidates
    if step.kind in QUEUE_STEPS:
        return step.seat in game.living
    if step.kind in VOTING_STEPS:
        if step.seat is None or step.seat not in legal.waiting_voters(draft.evening):
            return False
        if draft.evening.players[step.seat].computer:  # it votes without a step of its own
            return False
        return bool(legal.choices(draft.evening, step.seat, voting=True).values)
    if step.kind in JOINT_VOTING_STEPS:
        return bool(joint_vote.awaited(draft.evening))
    if step.kind == "last_word":
        return game.convicted == step.seat
    if step.kind == "parting":
        return draft.rules.parting(game) == step.seat
    return True


def settle(draft: Draft) -> None:
    """After a vote, a death or a revival: goes on if the present step has lost its point."""
    if not stands(draft, draft.evening.step):
        proceed(draft)
    follow_presence(draft)


def resume(draft: Draft) -> None:
    """After an interlude the step that it broke into begins anew."""
    step = draft.evening.interrupted
    if step and stands(draft, step):
        draft.begin(step, draft.rules.clauses.day)
        if step.kind in JOINT_VOTING_STEPS:  # a death in the interlude may have dropped their votes
            computers.vote_all(draft)
        settle(draft)
    else:
        proceed(draft)
