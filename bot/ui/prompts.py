"""What the channel is told when a step begins: what to do now, and the buttons to do it with."""

from collections.abc import Callable

from bot.games import daily
from bot.ui import cards, menus
from bot.ui.board import speaking_buttons, tally
from bot.ui.lobby_board import nickname_buttons
from bot.ui.message_spec import Button, MessageSpec
from bot.ui.render_context import RenderContext
from bot.ui.text import escape
from engine.flow import nicknames
from engine.flow.state import SPEAKING_STEPS, VOTING_STEPS
from engine.views import cast_of


def prompt(render: RenderContext) -> MessageSpec | None:
    draw = _PROMPTS.get(render.evening.step.kind)
    return draw(render) if draw else None


def _timed(
    render: RenderContext, lines: list[str], *buttons: Button, pings: tuple[int, ...] = ()
) -> MessageSpec:
    text = "\n".join([*lines, f"-# {render.time_left}"])
    return MessageSpec(text, rows=(buttons,) if buttons else (), pings=pings, step=render.evening.step_serial)


def _everyone(render: RenderContext, seats: list[int]) -> tuple[str, tuple[int, ...]]:
    users = render.users(*seats)
    return " ".join(f"<@{user}>" for user in users), users


def _theme(render: RenderContext) -> MessageSpec:
    return _timed(render, [render.say("step-theme")], *render.board_link())


def _nicknames(render: RenderContext) -> MessageSpec:
    mentions, users = _everyone(render, nicknames.unready(render.evening))
    text = render.say(f"step-{render.evening.step.kind}", names=mentions)
    return _timed(render, [text], *nickname_buttons(render), *render.board_link(), pings=users)


def _roles(render: RenderContext) -> MessageSpec:
    say, evening, timers = render.say, render.evening, render.settings.timers
    cast = cast_of(render.game)
    lines = [say("step-roles"), say("board-cast", roles=say.roles(cast.roles))]
    if cast.linked:
        lines.append(say("cast-linked"))
    has_call = evening.rules.has_call(render.game)
    if evening.terms.pace == "daily":
        times = {"votes": f"{daily.VOTES_CLOSE:%H:%M}", "orders": f"{daily.ORDERS_CLOSE:%H:%M}"}
        lines.append(say("deadlines-daily", zone=escape(render.settings.time_zone), **times))
        lines += [say("deadlines-daily-call", minutes=daily.CALL_SECONDS // 60)] * has_call
    elif not evening.rules.format.speaking.aloud:
        lines.append(say("deadlines-live", night=timers.night, day=timers.open_vote))
        lines += [say("deadlines-call", seconds=timers.call)] * has_call
    if evening.terms.voice:
        lines.append(f"-# {say('music-how-to-mute' if render.has_music else 'music-elsewhere')}")
    return MessageSpec(
        "\n".join(lines), rows=((render.button("inbox", style="primary"), *render.board_link()),)
    )


def _night(render: RenderContext) -> MessageSpec:
    lines = [render.say(f"step-{render.evening.step.kind}")]
    return _timed(render, lines, render.button("menu", style="primary"), *render.board_link())


def _dawn(render: RenderContext) -> MessageSpec:
    first = list(render.evening.queue[:1])
    lines = [render.say("step-dawn", name=render.mention(seat)) for seat in first]
    return MessageSpec(
        "\n".join(lines), rows=tuple(filter(None, [render.board_link()])), pings=render.users(*first)
    )


def _speaker(render: RenderContext) -> MessageSpec | None:
    say, evening, step = render.say, render.evening, render.evening.step
    speakers = [] if step.seat is None else [step.seat]
    following = [seat for seat in evening.queue if seat in render.game.living][: step.kind != "floor"]
    who = render.mention(speakers[0]) if speakers else f"<@{step.guest}>"
    lines = [
        say(f"step-{step.kind}", name=who),
        *(say("step-next", name=render.mention(it)) for it in following),
    ]
    pings = (*render.users(*speakers, *following), *([step.guest] if step.guest and not speakers else []))
    if speakers and evening.players[speakers[0]].computer:
        return MessageSpec("\n".join(lines[1:]), pings=pings)
    return _timed(render, lines, *speaking_buttons(render), *render.board_link(), pings=pings)


def _voter(render: RenderContext) -> MessageSpec | None:
    say, step, ballot = render.say, render.evening.step, render.game.ballot
    assert step.seat is not None
    assert ballot
    key = "step-trial_vote" if step.kind == "vote" and ballot.kind == "trial" else f"step-{step.kind}"
    lines = [say(key, name=render.mention(step.seat), suspect=say.names(ballot.candidates))]
    if ballot.votes:
        lines.append(say("step-tally", tally=tally(say, ballot.votes.values(), brief=True)))
    menu, timed = menus.vote_menu(render, step.seat), _timed(render, lines)
    return menu and MessageSpec(timed.text, rows=menu.rows, pings=render.users(step.seat), step=timed.step)


def _open_vote(render: RenderContext) -> MessageSpec:
    buttons = [render.button("ballot", style="primary")]
    if render.evening.terms.pace == "daily":
        buttons.append(render.button("menu", label="ahead"))
    return _timed(render, [render.say("step-open_vote")], *buttons, *render.board_link())


def _parting(render: RenderContext) -> MessageSpec:
    seat = render.evening.step.seat
    assert seat is not None
    lines = [render.say("step-parting", name=render.mention(seat))]
    return _timed(render, lines, render.button("menu", style="primary"), pings=render.users(seat))


def _free_talk(render: RenderContext) -> MessageSpec:
    return _timed(render, [render.say("step-free_talk")])


def _over(render: RenderContext) -> MessageSpec | None:
    return cards.ending(render) if render.evening.game else None


_PROMPTS: dict[str, Callable[[RenderContext], MessageSpec | None]] = {
    "theme": _theme,
    "nicknames": _nicknames,
    "nicknames_warned": _nicknames,
    "roles": _roles,
    "night": _night,
    "call": _night,
    "dawn": _dawn,
    "open_vote": _open_vote,
    "parting": _parting,
    "free_talk": _free_talk,
    "over": _over,
    **dict.fromkeys(SPEAKING_STEPS, _speaker),
    **dict.fromkeys(VOTING_STEPS, _voter),
}
