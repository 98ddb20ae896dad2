"""What the channel is told when a step begins: what to do now, and the buttons to do it with."""

from collections.abc import Callable

from bot.games import daily
from bot.ui import cards, menus
from bot.ui.board import speaking_buttons, tally
from bot.ui.lobby_board import nickname_buttons
from bot.ui.scene import Scene
from bot.ui.screen import Button, Screen
from bot.ui.text import escape
from engine.flow import nicknames
from engine.flow.state import SPEAKING_STEPS, VOTING_STEPS
from engine.views import cast_of


def prompt(scene: Scene) -> Screen | None:
    draw = _PROMPTS.get(scene.evening.step.kind)
    return draw(scene) if draw else None


def _timed(scene: Scene, lines: list[str], *buttons: Button, pings: tuple[int, ...] = ()) -> Screen:
    text = "\n".join([*lines, f"-# {scene.time_left}"])
    return Screen(text, rows=(buttons,) if buttons else (), pings=pings, step=scene.evening.step_serial)


def _everyone(scene: Scene, seats: list[int]) -> tuple[str, tuple[int, ...]]:
    users = scene.users(*seats)
    return " ".join(f"<@{user}>" for user in users), users


def _theme(scene: Scene) -> Screen:
    return _timed(scene, [scene.say("step-theme")], *scene.board_link())


def _nicknames(scene: Scene) -> Screen:
    mentions, users = _everyone(scene, nicknames.unready(scene.evening))
    text = scene.say(f"step-{scene.evening.step.kind}", names=mentions)
    return _timed(scene, [text], *nickname_buttons(scene), *scene.board_link(), pings=users)


def _roles(scene: Scene) -> Screen:
    say, evening, timers = scene.say, scene.evening, scene.settings.timers
    cast = cast_of(scene.game)
    lines = [say("step-roles"), say("board-cast", roles=say.roles(cast.roles))]
    if cast.linked:
        lines.append(say("cast-linked"))
    has_call = evening.rules.has_call(scene.game)
    if evening.terms.pace == "daily":
        times = {"votes": f"{daily.VOTES_CLOSE:%H:%M}", "orders": f"{daily.ORDERS_CLOSE:%H:%M}"}
        lines.append(say("deadlines-daily", zone=escape(scene.settings.time_zone), **times))
        lines += [say("deadlines-daily-call", minutes=daily.CALL_SECONDS // 60)] * has_call
    elif not evening.rules.spoken:
        lines.append(say("deadlines-live", night=timers.night, day=timers.open_vote))
        lines += [say("deadlines-call", seconds=timers.call)] * has_call
    if evening.terms.voice:
        lines.append(f"-# {say('music-how-to-mute' if scene.has_music else 'music-elsewhere')}")
    return Screen("\n".join(lines), rows=((scene.button("inbox", style="primary"), *scene.board_link()),))


def _night(scene: Scene) -> Screen:
    lines = [scene.say(f"step-{scene.evening.step.kind}")]
    return _timed(scene, lines, scene.button("menu", style="primary"), *scene.board_link())


def _dawn(scene: Scene) -> Screen:
    first = list(scene.evening.queue[:1])
    lines = [scene.say("step-dawn", name=scene.mention(seat)) for seat in first]
    return Screen("\n".join(lines), rows=tuple(filter(None, [scene.board_link()])), pings=scene.users(*first))


def _speaker(scene: Scene) -> Screen | None:
    say, evening, step = scene.say, scene.evening, scene.evening.step
    speakers = [] if step.seat is None else [step.seat]
    following = [seat for seat in evening.queue if seat in scene.game.living][: step.kind != "floor"]
    who = scene.mention(speakers[0]) if speakers else f"<@{step.guest}>"
    lines = [
        say(f"step-{step.kind}", name=who),
        *(say("step-next", name=scene.mention(it)) for it in following),
    ]
    pings = (*scene.users(*speakers, *following), *([step.guest] if step.guest and not speakers else []))
    if speakers and evening.players[speakers[0]].computer:
        return Screen("\n".join(lines[1:]), pings=pings)
    return _timed(scene, lines, *speaking_buttons(scene), *scene.board_link(), pings=pings)


def _voter(scene: Scene) -> Screen | None:
    say, step, ballot = scene.say, scene.evening.step, scene.game.ballot
    assert step.seat is not None
    assert ballot
    key = "step-trial_vote" if step.kind == "vote" and ballot.kind == "trial" else f"step-{step.kind}"
    lines = [say(key, name=scene.mention(step.seat), suspect=say.names(ballot.candidates))]
    if ballot.votes:
        lines.append(say("step-tally", tally=tally(say, ballot.votes.values(), brief=True)))
    menu, timed = menus.vote_menu(scene, step.seat), _timed(scene, lines)
    return menu and Screen(timed.text, rows=menu.rows, pings=scene.users(step.seat), step=timed.step)


def _open_vote(scene: Scene) -> Screen:
    buttons = [scene.button("ballot", style="primary")]
    if scene.evening.terms.pace == "daily":
        buttons.append(scene.button("menu", label="ahead"))
    return _timed(scene, [scene.say("step-open_vote")], *buttons, *scene.board_link())


def _parting(scene: Scene) -> Screen:
    seat = scene.evening.step.seat
    assert seat is not None
    lines = [scene.say("step-parting", name=scene.mention(seat))]
    return _timed(scene, lines, scene.button("menu", style="primary"), pings=scene.users(seat))


def _free_talk(scene: Scene) -> Screen:
    return _timed(scene, [scene.say("step-free_talk")])


def _over(scene: Scene) -> Screen | None:
    return cards.ending(scene) if scene.evening.game else None


_PROMPTS: dict[str, Callable[[Scene], Screen | None]] = {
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
