"""The moderator's sheet for building a cast from the catalogue."""

from dataclasses import replace

from bot.ui.scene import Scene
from bot.ui.screen import Option, Screen, Sheet, selects
from engine.flow import casting
from engine.state import Cast

_CODE_BASE = 36


def pack_cast(scene: Scene, cast: Cast) -> str:
    """How many there are of each role. A draft lives in its buttons until it is a cast that works."""
    counts = (min(cast.roles.count(role), _CODE_BASE - 1) for role in scene.evening.rules.roles)
    return "".join(chr(ord("0") + count) for count in counts) + "+" * cast.linked


def unpack_cast(scene: Scene, code: str) -> Cast:
    counts = zip(scene.evening.rules.roles, code.rstrip("+"), strict=False)
    return Cast(
        tuple(role for role, digit in counts for _ in range(ord(digit) - ord("0"))), code.endswith("+")
    )


def cast_editor(scene: Scene, draft: Cast, problem: str = "") -> Screen:
    say, evening = scene.say, scene.evening
    code = pack_cast(scene, draft)
    catalogue = [role for role in evening.rules.roles if role != casting.FILLER]
    offered = [Option(f"＋ {say.role(role)}", role, say(f"role-{role}.does")) for role in catalogue]
    held = [Option(f"－ {say.role(role)}", role) for role in catalogue if role in draft.roles]
    buttons = [scene.button("cast_reset")]
    if not evening.rules.spoken and (
        draft.linked or not evening.rules.check_cast(replace(draft, linked=True))
    ):
        buttons.append(scene.button("cast_link", code, label="cast_unlink" if draft.linked else "cast_link"))
    lines = [say.roles(draft.roles), *[say("cast-linked")] * draft.linked, ""]
    lines.append(say("cast-not-in-use", problem=problem) if problem else say("cast-in-use"))
    if not problem and evening.cast and (missing := casting.seats_short(evening)) > 0:
        lines.append(say("lobby-missing", number=missing))
    title = say("cast-title", number=len(draft.roles))
    if len(evening.rules.sizes) == 1:
        fixed = say("refusal-cast-fixed", number=len(draft.roles))
        return Screen(sheet=Sheet(title, f"{say.roles(draft.roles)}\n\n{fixed}"))
    sheet = Sheet(title, "\n".join(lines), footer=say("cast-footer"))
    rows = selects(say("cast-add"), scene.action("cast_add", code), offered)
    rows += selects(say("cast-remove"), scene.action("cast_remove", code), held)
    return Screen(sheet=sheet, rows=(*rows, tuple(buttons)))
