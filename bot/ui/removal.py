"""The question that a moderator answers to remove a player."""

from collections.abc import Sequence

from bot.ui.message_spec import MessageSpec
from bot.ui.render_context import RenderContext
from engine.state import Reason


def question(render: RenderContext, seat: int, reasons: Sequence[Reason]) -> MessageSpec:
    """One tap gives the reason and confirms the removal. The first reason stands out."""
    buttons = tuple(
        render.button(
            "removed", seat, reason, style="secondary" if place else "danger", label=f"removed-{reason}"
        )
        for place, reason in enumerate(reasons)
    )
    key = "sure-remove-why" if seat in render.game.living else "sure-strike-off"
    return MessageSpec(
        render.say(key, name=render.say.name(seat)), rows=(buttons, (render.button("cancel"),))
    )
