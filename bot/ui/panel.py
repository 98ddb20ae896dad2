"""The moderator's private panel."""

from bot.ui import lobby_board
from bot.ui.board import now_line
from bot.ui.menus import phase_name
from bot.ui.scene import Scene
from bot.ui.screen import Button, Option, Row, Screen, Sheet, fields, selects
from bot.ui.text import AT_THE_TABLE, escape, length, shorten
from engine.flow import legal
from engine.flow.state import NICKNAME_STEPS, NIGHT_STEPS
from engine.moves import Word

EXTRA_SECONDS = {"live": 30, "daily": 3600}
_SECRETS_LIMIT = 5000


def panel(scene: Scene, *, secrets: bool, note: str = "") -> Screen:
    say, evening = scene.say, scene.evening
    lines = [f"**{phase_name(scene)}**", _now(scene)] if evening.game else [_now(scene)]
    if evening.step.kind != "lobby":
        lines.append(scene.time_left)
    if evening.game and not secrets:
        lines.append(f"-# {say('panel-no-secrets')}")
    seats = _seat_lines(scene, secrets) if evening.game else lobby_board.seat_lines(scene)
    starred = secrets and evening.game and any(_has_facts(scene, seat) for seat in range(len(seats)))
    listed, footer = fields(say("panel-seats"), seats), say("panel-star") if starred else ""
    sheet = Sheet(say("panel-title"), "\n".join(lines), listed, footer=footer)
    options = [Option(say.label(seat), str(player.user)) for seat, player in enumerate(evening.players)]
    players = selects(say("panel-choose"), scene.action("player"), options)
    *often, seldom = _controls(scene, secrets)
    return Screen(note, sheet, (*often, *players, seldom))


def _now(scene: Scene) -> str:
    """The board's line, except where that is advice to players."""
    key = f"panel-{scene.evening.step.kind}"
    return scene.say(key) if scene.say.has(key) else now_line(scene)


def _has_facts(scene: Scene, seat: int) -> bool:
    return bool(scene.evening.rules.card(scene.game, seat).facts)


def _seat_lines(scene: Scene, secrets: bool) -> list[str]:
    lines = [_seat_line(scene, seat, secrets) for seat in range(len(scene.evening.players))]
    if sum(map(length, lines)) > _SECRETS_LIMIT:
        return [shorten(line, _SECRETS_LIMIT // len(lines)) for line in lines]
    return lines


def _seat_line(scene: Scene, seat: int, secrets: bool) -> str:
    say, game, player = scene.say, scene.game, scene.evening.players[seat]
    parts = [f"{AT_THE_TABLE if seat in game.living else '💀'} {say.plain(seat)}"]
    if secrets:
        parts.append(f"**{say.role(game.roles[seat])}**{' ⭐' * _has_facts(scene, seat)}")
        parts += [_brief(scene, order.words) for order in legal.own_orders(scene.evening, seat)]
    if player.fouls:
        parts.append(f"⚠️{player.fouls}")
    if player.presence != "here":
        parts.append(say("panel-disconnected"))
    return " · ".join(parts)


def _brief(scene: Scene, words: tuple[Word, ...]) -> str:
    """An order with seat numbers for names, so that a full table fits."""
    return shorten(scene.say.move([f"№{word + 1}" if isinstance(word, int) else word for word in words]), 80)


def _controls(scene: Scene, secrets: bool) -> tuple[Row, ...]:
    evening, button = scene.evening, scene.button
    serial, abort = evening.step_serial, scene.button("abort", style="danger")
    if evening.step.kind == "lobby":
        return (
            (button("start", style="primary"), button("cast"), button("add_computer")),
            (button("refresh"), abort),
        )
    clock = [
        button("pause", 0, style="success", label="resume") if evening.paused else button("pause", 1),
        button("time", EXTRA_SECONDS[evening.terms.pace], label=f"time-{evening.terms.pace}"),
    ]
    if evening.step.kind not in (*NIGHT_STEPS, "parting"):
        clock.append(button("skip", serial, style="primary"))
    tools = [button("refresh"), *([button("undo")] if evening.moment else []), abort]
    extras: list[Button] = []
    if evening.step.kind in NIGHT_STEPS and evening.terms.voice and scene.has_music:
        extras = [button("next_track"), button("volume", label=f"volume-{scene.settings.volume}")]
    if secrets and evening.questions:
        extras.append(button("questions", style="primary"))
    return tuple(tuple(row) for row in (clock, extras, tools) if row)


def player_sheet(scene: Scene, seat: int) -> Screen:
    """What the moderator can do about one player."""
    evening, button, user = scene.evening, scene.button, scene.evening.players[seat].user
    buttons = [button("kick", user, style="danger")]
    if evening.step.kind in NICKNAME_STEPS and user > 0:
        buttons = [
            button("judge", user, 1, label="waive"),
            button("judge", user, 0, label="reject"),
            *buttons,
        ]
    elif evening.game:
        buttons = [button("floor", user)] if evening.terms.voice and user > 0 else []
        if seat in evening.game.living:
            buttons += [button("foul", seat, evening.players[seat].fouls), button("substitute", seat)]
            buttons += [button("computer", seat)] * (user > 0) + [button("remove", seat, style="danger")]
    rows = (tuple(buttons), (button("refresh", label="back"),))
    return Screen(scene.say.name(seat), rows=tuple(filter(None, rows)))


def question(scene: Scene, number: int) -> Screen:
    text = scene.say(
        "panel-question", question=shorten(escape(scene.evening.questions[number].question), 1500)
    )
    replies = [scene.button("answer", number, it, label=f"answer-{it}") for it in ("yes", "no", "refused")]
    return Screen(text, rows=(tuple(replies),))


def are_you_sure(scene: Scene, text: str, name: str, *arguments: object) -> Screen:
    yes = scene.button(name, *arguments, style="danger", label="confirm")
    return Screen(text, rows=((yes, scene.button("cancel")),))
