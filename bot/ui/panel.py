"""The moderator's private panel."""

from dataclasses import replace

from bot.ui import lobby_board, roster
from bot.ui.menus import phase_name
from bot.ui.message_spec import Button, EmbedSpec, MessageSpec, Option, Row, fields, selects
from bot.ui.prompts import now_line
from bot.ui.render_context import RenderContext
from bot.ui.text import AT_THE_TABLE, escape, length, shorten
from engine.flow import conduct, legal
from engine.flow.state import NICKNAME_STEPS, NIGHT_STEPS, TEMPOS
from engine.moves import Word

EXTRA_SECONDS = {"live": 30, "daily": 3600}
_SECRETS_LIMIT = 5000


def panel(render: RenderContext, *, secrets: bool, note: str = "") -> MessageSpec:
    say, evening = render.say, render.evening
    lines = [f"**{phase_name(render)}**", _now(render)] if evening.game else [_now(render)]
    if evening.step.kind != "lobby":
        lines.append(render.time_left)
    if evening.game and not secrets:
        lines.append(f"-# {say('panel-no-secrets')}")
    if evening.story:
        lines.append(say("panel-story"))
    if secrets and evening.game and (outlook := evening.rules.outlook(evening.game)):
        lines.append(say(f"proposal-{outlook.why}", side=say(f"side-{outlook.winners[0]}")))
    if evening.line:
        lines.append(
            shorten(say("panel-line", names=", ".join(say.quote(it) for _, it in evening.line)), 200)
        )
    seats = _seat_lines(render, secrets) if evening.game else lobby_board.seat_lines(render)
    starred = secrets and evening.game and any(_has_facts(render, seat) for seat in range(len(seats)))
    listed, footer = fields(say("panel-seats"), seats), say("panel-star") if starred else ""
    embed = EmbedSpec(say("panel-title"), "\n".join(lines), listed, footer=footer)
    options = [
        Option(roster.with_own_name(say, evening, seat), str(player.user))
        for seat, player in enumerate(evening.players)
    ]
    players = selects(say("panel-choose"), render.action("player"), options)
    *often, seldom = _controls(render, secrets)
    return MessageSpec(note, embed, (*often, *players, seldom))


def _now(render: RenderContext) -> str:
    """The board's line, except where that is advice to players."""
    key = f"panel-{render.evening.step.kind}"
    return render.say(key) if render.say.has(key) else now_line(render)


def _has_facts(render: RenderContext, seat: int) -> bool:
    return bool(render.evening.rules.card(render.game, seat).facts)


def _seat_lines(render: RenderContext, secrets: bool) -> list[str]:
    lines = [_seat_line(render, seat, secrets) for seat in range(len(render.evening.players))]
    if sum(map(length, lines)) > _SECRETS_LIMIT:
        return [shorten(line, _SECRETS_LIMIT // len(lines)) for line in lines]
    return lines


def _seat_line(render: RenderContext, seat: int, secrets: bool) -> str:
    say, game, player = render.say, render.game, render.evening.players[seat]
    parts = [f"{AT_THE_TABLE if seat in game.living else '💀'} {say.plain(seat)}"]
    if secrets:
        parts.append(f"**{say.role(game.roles[seat])}**{' ⭐' * _has_facts(render, seat)}")
        parts += [_brief(render, order.words) for order in legal.own_orders(render.evening, seat)]
    if seat in game.living and (missed := render.evening.rules.missed_votes(game, seat)):
        parts.append(say("panel-missed", number=missed))
    if render.evening.step.kind == "open_vote" and seat in legal.waiting_voters(render.evening):
        parts.append(say("panel-no-vote"))
    if player.fouls:
        parts.append(f"⚠️{player.fouls}")
    if player.presence != "here":
        parts.append(say("panel-disconnected"))
    return " · ".join(parts)


def _brief(render: RenderContext, words: tuple[Word, ...]) -> str:
    """An order with seat numbers for names, so that a full table fits."""
    return shorten(render.say.move([f"№{word + 1}" if isinstance(word, int) else word for word in words]), 80)


def _tempo_button(render: RenderContext) -> list[Button]:
    """It shows the present preset, and leads to the next."""
    if render.evening.terms.pace == "daily":
        return []
    tempo = render.evening.tempo
    return [render.button("tempo", TEMPOS[TEMPOS.index(tempo) - 1], label=f"tempo-{tempo}")]


def _controls(render: RenderContext, secrets: bool) -> tuple[Row, ...]:
    evening, button = render.evening, render.button
    serial, abort = evening.step_serial, render.button("abort", style="danger")
    if evening.step.kind == "lobby":
        return (
            (button("start", style="primary"), button("cast"), button("add_computer")),
            (button("refresh"), *_tempo_button(render), abort),
        )
    clock = [
        button("pause", 0, style="success", label="resume") if evening.paused else button("pause", 1),
        button("time", EXTRA_SECONDS[evening.terms.pace], label=f"time-{evening.terms.pace}"),
    ]
    if evening.step.kind not in ("night", "call", "parting"):
        clock.append(button("skip", serial, style="primary"))
    tools = [button("refresh"), *([button("undo")] if evening.moment else []), abort]
    extras: list[Button] = []
    if evening.step.kind in NIGHT_STEPS and evening.terms.voice and render.has_music:
        extras = [button("next_track"), button("volume", label=f"volume-{render.settings.volume}")]
    if evening.terms.voice and render.has_music and render.settings.narrator:
        switch = "narrator-off" if evening.narrator else "narrator-on"
        extras.append(button("narrator", switch, label=switch))
    if evening.terms.pace == "daily" and evening.game:
        extras.append(button("own_story"))
    if secrets and evening.questions:
        extras.append(button("questions", style="primary"))
    return tuple(tuple(row) for row in (clock, extras, tools) if row)


def player_menu(render: RenderContext, seat: int, *, secrets: bool = False) -> MessageSpec:
    """What the moderator can do about one player."""
    evening, button, user = render.evening, render.button, render.evening.players[seat].user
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
        elif conduct.reasons_to_remove(evening, seat):
            buttons.append(button("remove", seat, style="danger"))
    for_them: tuple[Button, ...] = ()
    if evening.game and seat in evening.game.living:
        for_them = entry_buttons(render, seat) if secrets else ()
        for_them += (button("forgive", seat),) * bool(evening.rules.missed_votes(evening.game, seat))
    rows = (for_them, tuple(buttons), (button("refresh", label="back"),))
    return MessageSpec(render.say.name(seat), rows=tuple(filter(None, rows)))


def entry_buttons(render: RenderContext, seat: int) -> tuple[Button, ...]:
    """They open the player's own menus for the moderator."""
    button = replace(render, acting_for=seat).button
    return tuple(
        button(name, label=f"enter-{name}")
        for name, voting in (("ballot", True), ("menu", False))
        if legal.choices(render.evening, seat, voting=voting).values
    )


def question(render: RenderContext, number: int) -> MessageSpec:
    text = render.say(
        "panel-question", question=shorten(escape(render.evening.questions[number].question), 1500)
    )
    replies = [render.button("answer", number, it, label=f"answer-{it}") for it in ("yes", "no", "refused")]
    return MessageSpec(text, rows=(tuple(replies),))


def are_you_sure(render: RenderContext, text: str, name: str, *arguments: object) -> MessageSpec:
    yes = render.button(name, *arguments, style="danger", label="confirm")
    return MessageSpec(text, rows=((yes, render.button("cancel")),))
