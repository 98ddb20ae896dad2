"""The board before the deal: the lobby, the theme vote and the nickname check."""

from collections import Counter
from collections.abc import Mapping

from bot.ui import arrangements, roster
from bot.ui.cast_editor import balance_lines
from bot.ui.house.changes import differences
from bot.ui.message_spec import EmbedSpec, MessageSpec, Option, Row, fields, selects
from bot.ui.render_context import RenderContext
from bot.ui.text import AT_THE_TABLE
from engine.flow import casting, nicknames
from engine.flow.state import NICKNAME_STEPS, Player

COLOUR = 0x5865F2
_LEADERS_SHOWN = 10
_ROOM_FOR_ROLES = 800


def lobby_board(render: RenderContext, odds: Mapping[str, float]) -> MessageSpec:
    kind = render.evening.step.kind
    if kind == "theme":
        return _theme_vote(render)
    return _nickname_check(render) if kind in (*NICKNAME_STEPS, "seating") else _lobby(render, odds)


def seat_lines(render: RenderContext) -> list[str]:
    """Who is seated, and what is amiss with them. A large table has a line for each thing amiss."""
    say = render.say
    states = [_state(render, player) for player in render.evening.players]
    if not roster.is_large(render.evening):
        return [f"{mark} {say.plain(it)}{note and f' — {note}'}" for it, (mark, note) in enumerate(states)]
    alike = {state: [seat for seat, it in enumerate(states) if it == state] for state in sorted(set(states))}
    return [
        f"{mark} {note and f'{note}: '}{roster.side_by_side(say, seats)}"
        for (mark, note), seats in alike.items()
    ]


def _state(render: RenderContext, player: Player) -> tuple[str, str]:
    """A mark, and a note on what is amiss."""
    if render.evening.step.kind in NICKNAME_STEPS:
        fault = nicknames.fault(render.evening, player)
        return ("❌", render.say(f"nickname-{fault}")) if fault else ("✅", "")
    return (AT_THE_TABLE, "") if player.presence == "here" else ("🔇", render.say("lobby-not-in-voice"))


def _lobby(render: RenderContext, odds: Mapping[str, float]) -> MessageSpec:
    say, evening = render.say, render.evening
    missing = casting.seats_short(evening)
    voice, pace = render.hosted.voice_id, say(f"choice-{evening.terms.pace}")
    lines = [
        say("lobby-join-voice", voice=f"<#{voice}>") if voice else say("lobby-join"),
        say("lobby-missing", number=missing) if missing > 0 else say("lobby-ready"),
        "-# " + say("lobby-terms", pace=pace, moderator=f"<@{evening.moderator}>"),
    ]
    if evening.tempo != "standard":
        lines[-1] += f" · {say(f'button-tempo-{evening.tempo}')}"
    if evening.theme:
        kept = any(it.kept and not nicknames.fault(evening, it) for it in evening.players)
        lines.insert(
            2, say("lobby-theme-kept" if kept else "lobby-theme", theme=say.quote(evening.theme.label))
        )
    if evening.terms.pace == "daily":
        lines.append(" ".join(arrangements.game_schedule(render)))
    lines += arrangements.terms_lines(say, evening)
    cast = casting.planned_cast(evening)
    roles = [say.roles(cast.roles), *([say("cast-linked")] if cast.linked else [])]
    roles += balance_lines(render, cast, odds)
    listed = differences(say, _ROOM_FOR_ROLES) + fields(
        say("lobby-players", number=len(evening.players), most=evening.rules.sizes[-1]), seat_lines(render)
    )
    listed += fields(say("lobby-own-cast" if evening.cast else "lobby-cast", number=len(cast.roles)), roles)
    title = render.titled(say("lobby-title", ruleset=say(f"choice-{evening.terms.ruleset}")))
    start = render.button("start", style="secondary" if missing > 0 else "primary")
    rows = (
        (
            render.button("join", style="success"),
            render.button("leave"),
            *[render.button("new_theme")] * bool(evening.theme),
        ),
        (start, render.button("cast"), render.button("panel")),
    )
    return MessageSpec(embed=EmbedSpec(title, "\n".join(lines), listed, COLOUR), rows=rows)


def _theme_vote(render: RenderContext) -> MessageSpec:
    say, evening = render.say, render.evening
    options, votes = evening.theme_options, Counter(evening.theme_votes.values())
    tally = [
        f"**{say.quote(options[index].label)}** — {count}"
        for index, count in votes.most_common(_LEADERS_SHOWN)
    ]
    waiting = [
        say.quote(player.name)
        for player in evening.players
        if not player.computer and player.user not in evening.theme_votes
    ]
    listed = fields(say("theme-tally"), tally) + fields(
        say("theme-waiting"), [", ".join(waiting)] * bool(waiting)
    )
    # Players' own suggestions come first, where they are seen without scrolling.
    ordered = sorted(enumerate(options), key=lambda entry: entry[1].suggested_by is None)
    choices = [Option(option.label, str(index)) for index, option in ordered]
    rows: tuple[Row, ...] = (
        *selects(say("theme-choose"), render.action("theme", evening.step_serial), choices),
        (render.button("suggest"), render.button("join", label="join_late"), render.button("panel")),
    )
    return MessageSpec(
        embed=EmbedSpec(say("theme-title"), f"{say('theme-how')}\n{render.time_left}", listed, COLOUR),
        rows=rows,
    )


def _nickname_check(render: RenderContext) -> MessageSpec:
    say, evening = render.say, render.evening
    total = len(evening.players)
    title = say("nicknames-title", theme=say.quote(render.theme.name(say.language)))
    can_draw = nicknames.can_draw(evening)
    step = "nicknames_typed" if evening.step.kind == "nicknames" and not can_draw else evening.step.kind
    text = f"{say(f'board-{step}')}\n{render.time_left}"
    listed = fields(
        say("nicknames-count", number=total - len(nicknames.unready(evening)), total=total),
        seat_lines(render),
    )
    choices = render.button("any_nickname", style="primary"), render.button("own_nickname")
    own_only = (render.button("own_nickname", style="primary"),)
    warned = render.users(*nicknames.unready(evening)) if evening.step.kind == "nicknames_warned" else ()
    warning = say("step-nicknames_warned", names=" ".join(f"<@{it}>" for it in warned)) if warned else ""
    rows = (
        choices if can_draw else own_only,
        (render.button("join", label="join_late"), render.button("panel")),
    )
    return MessageSpec(
        warning, EmbedSpec(title, text, listed, COLOUR), rows, () if evening.paused else warned
    )
