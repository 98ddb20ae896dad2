"""The moderator's sheet for building a cast from the catalogue."""

from collections.abc import Mapping
from dataclasses import replace

from bot.ui.message_spec import ROW_LIMIT, EmbedSpec, MessageSpec, Option, selects
from bot.ui.render_context import RenderContext
from bot.ui.text import unescape
from engine.flow import casting
from engine.state import Cast

_CODE_BASE = 36


def pack_cast(render: RenderContext, cast: Cast) -> str:
    """How many there are of each role. A draft lives in its buttons until it is a cast that works."""
    counts = (min(cast.roles.count(role), _CODE_BASE - 1) for role in render.evening.rules.roles)
    return "".join(chr(ord("0") + count) for count in counts) + "+" * cast.linked


def unpack_cast(render: RenderContext, code: str) -> Cast:
    counts = zip(render.evening.rules.roles, code.rstrip("+"), strict=False)
    return Cast(
        tuple(role for role, digit in counts for _ in range(ord(digit) - ord("0"))), code.endswith("+")
    )


def balance_lines(render: RenderContext, cast: Cast, odds: Mapping[str, float]) -> list[str]:
    """A warning if the moderator's own cast is lopsided, and the odds once they are known."""
    say, evening, lines = render.say, render.evening, []
    if evening.cast and (favoured := casting.lopsided(evening.rules, cast, odds)):
        lines.append(say(f"cast-favours-{favoured}"))
    if odds:
        shares = [f"{say(f'side-{side}')} {share:.0%}" for side, share in odds.items() if share >= 0.005]
        lines.append(f"-# {say('lobby-odds', shares=' · '.join(shares))}")
    return lines


def cast_editor(
    render: RenderContext, draft: Cast, problem: str = "", odds: Mapping[str, float] | None = None
) -> MessageSpec:
    say, evening = render.say, render.evening
    code = pack_cast(render, draft)
    catalogue = [role for role in evening.rules.roles if role != casting.FILLER]
    offered = [
        Option(f"＋ {say.choice('role', role)}", role, unescape(say(f"role-{role}.does")))
        for role in catalogue
    ]
    held = [Option(f"－ {say.choice('role', role)}", role) for role in catalogue if role in draft.roles]
    buttons = [render.button("cast_reset")]
    if draft.linked or not evening.rules.check_cast(replace(draft, linked=True)):
        buttons.append(render.button("cast_link", code, label="cast_unlink" if draft.linked else "cast_link"))
    lines = [say.roles(draft.roles), *[say("cast-linked")] * draft.linked, ""]
    lines.append(say("cast-not-in-use", problem=problem) if problem else say("cast-in-use"))
    if not problem and evening.cast and (missing := casting.seats_short(evening)) > 0:
        lines.append(say("lobby-missing", number=missing))
    if not problem:
        lines += balance_lines(render, draft, odds or {})
    title = say("cast-title", number=len(draft.roles))
    if len(evening.rules.sizes) == 1:
        fixed = say("refusal-cast-fixed", number=len(draft.roles))
        return MessageSpec(embed=EmbedSpec(title, f"{say.roles(draft.roles)}\n\n{fixed}"))
    embed = EmbedSpec(title, "\n".join(lines), footer=say("cast-footer"))
    rows = selects(say("cast-add"), render.action("cast_add", code), offered)
    rows += selects(say("cast-remove"), render.action("cast_remove", code), held)
    return MessageSpec(embed=embed, rows=(*rows[: ROW_LIMIT - 1], tuple(buttons)))
