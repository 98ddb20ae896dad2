"""The board's words and controls for the present step: what to do now, and the buttons to do it with."""

from collections.abc import Callable
from typing import NamedTuple

from bot.ui import graveyard, menus, roster
from bot.ui.message_spec import MessageSpec, Row
from bot.ui.render_context import RenderContext
from engine.flow import joint_vote, legal
from engine.flow.state import JOINT_VOTING_STEPS, SPEAKING_STEPS, VOTING_STEPS


class _Turn(NamedTuple):
    lines: list[str]
    rows: tuple[Row, ...] = ()
    called: tuple[int, ...] = ()  # users


def prompt(render: RenderContext) -> MessageSpec:
    """For a game whose roles are dealt. While the narrator calls the turns, only those who ask are pinged."""
    turn = _TURNS.get(render.evening.step.kind, _plain)(render)
    called = () if render.evening.paused else turn.called
    # The morning's few seconds start when the narrator has finished, and nobody has to act in them.
    timed = render.evening.paused or not (render.narrated and render.evening.step.kind == "dawn")
    return MessageSpec(
        "\n".join([*turn.lines, *[f"-# {render.time_left}"] * timed]),
        rows=(*turn.rows, *_standing_rows(render)),
        pings=tuple(it for it in called if not render.narrated or it in render.ping_wishes),
    )


def now_line(render: RenderContext) -> str:
    """What is going on, as an onlooker would put it."""
    step = render.evening.step
    who = f"<@{step.guest}>" if step.seat is None else render.say.name(step.seat)
    return render.say(f"board-{step.kind}", name=who)


def _standing_rows(render: RenderContext) -> tuple[Row, ...]:
    """The button that a step is about stands out."""
    evening, kind = render.evening, render.evening.step.kind
    own = [render.button("inbox", style="primary" if kind == "roles" else "secondary")]
    if kind in ("night", "call", "parting"):
        own.insert(0, render.button("menu", style="primary"))
    elif render.game.phase == "day":
        own.insert(0, render.button("menu", label="ahead" if evening.terms.pace == "daily" else ""))
    if evening.trail and not evening.rules.format.voting.final:
        own.append(render.button("trail"))
    has_turns = render.narrated and evening.rules.format.speaking.in_turn
    return tuple(own), (
        *[render.button("pings")] * has_turns,
        *graveyard.door(render),
        render.button("join", label="next_game"),
        render.button("panel"),
    )


def _plain(render: RenderContext) -> _Turn:
    return _Turn([now_line(render)])


def _dawn(render: RenderContext) -> _Turn:
    first = render.evening.queue[:1]
    lines = [render.say("step-dawn", name=render.mention(seat)) for seat in first]
    return _Turn(lines or [now_line(render)], called=render.users(*first))


def _next_line(render: RenderContext, queue: list[int], name: Callable[[int], str]) -> list[str]:
    if not queue:
        return []
    large = roster.is_large(render.evening)
    later = roster.spans(queue[1:]) if large else [str(seat + 1) for seat in queue[1:]]
    return [render.say("board-next", names=" → ".join([name(queue[0]), *later]))]


def _speaker(render: RenderContext) -> _Turn:
    evening, step = render.evening, render.evening.step
    queue = [seat for seat in evening.queue if seat in render.game.living and step.kind != "floor"]
    following, next_up = _next_line(render, queue, render.mention), render.users(*queue[:1])
    speaker = step.guest if step.seat is None else next(iter(render.users(step.seat)), None)
    if speaker is None:  # a computer player
        return _Turn([now_line(render), *following], called=next_up)
    who = f"<@{speaker}>" if step.seat is None else render.mention(step.seat)
    buttons = [render.button("done", evening.step_serial, style="success")]
    if step.kind in ("introduction", "speech"):
        buttons.append(render.button("ask_floor"))
    lines = [render.say(f"step-{step.kind}", name=who), *following]
    return _Turn(lines, (tuple(buttons),), tuple(dict.fromkeys((speaker, *next_up))))


def _voter(render: RenderContext) -> _Turn:
    say, step, ballot = render.say, render.evening.step, render.game.ballot
    assert step.seat is not None
    assert ballot
    key = "step-trial_vote" if step.kind == "vote" and ballot.kind == "trial" else f"step-{step.kind}"
    queue = [seat for seat in legal.waiting_voters(render.evening) if seat != step.seat]
    lines = [say(key, name=render.mention(step.seat), suspect=say.names(ballot.candidates))]
    menu = menus.vote_menu(render, step.seat)
    return _Turn(
        lines + _next_line(render, queue, say.name), menu.rows if menu else (), render.users(step.seat)
    )


def _open_vote(render: RenderContext) -> _Turn:
    ballot, defends = render.game.ballot, render.evening.rules.format.voting.blue_defends
    if ballot and ballot.candidates:
        call = render.say("step-revote", names=render.say.names(ballot.candidates))
    else:
        call = render.say("step-open_vote" if defends else "step-open_vote-opinion")
    return _Turn([call, render.say("step-typed-votes")], ((render.button("ballot", style="primary"),),))


def _joint_vote(render: RenderContext) -> _Turn:
    """A trial's two buttons are the same for everyone, so they stand on the board itself."""
    say, evening, ballot = render.say, render.evening, render.game.ballot
    assert ballot
    is_trial, awaited = ballot.kind == "trial", joint_vote.awaited(evening)
    lines = [say("step-joint_trial" if is_trial else "step-joint_vote", suspect=say.names(ballot.candidates))]
    late = joint_vote.present(evening) if evening.step.kind == "joint_vote_reminded" else []
    if late:
        lines.append(
            say("step-joint_vote_reminded", names=" ".join(f"<@{it}>" for it in render.users(*late)))
        )
    menu = menus.vote_menu(render, awaited[0]) if is_trial and awaited else None
    rows = menu.rows if menu else ((render.button("ballot", style="primary"),),)
    return _Turn(lines, rows, render.users(*late))


def _parting(render: RenderContext) -> _Turn:
    seat = render.evening.step.seat
    assert seat is not None
    key = "step-parting-hidden" if render.evening.rules.format.hides_roles else "step-parting"
    return _Turn([render.say(key, name=render.mention(seat))], called=render.users(seat))


_TURNS: dict[str, Callable[[RenderContext], _Turn]] = {
    "dawn": _dawn,
    "open_vote": _open_vote,
    "parting": _parting,
    **dict.fromkeys(SPEAKING_STEPS, _speaker),
    **dict.fromkeys(VOTING_STEPS, _voter),
    **dict.fromkeys(JOINT_VOTING_STEPS, _joint_vote),
}
