"""A mafia's picks for tonight, in words."""

from bot.ui.render_context import RenderContext
from bot.ui.text import MESSAGE_LIMIT, shorten
from engine.flow.picks import tonights_picks
from engine.rules.ruleset import Picks

PICKS_MARK = "🔪"  # their heading begins with it, in every language
_LONGEST_MOVE = 200


def night_number(render: RenderContext) -> int:
    """Of the night that is open, or else of the coming one."""
    return render.game.number + (render.game.phase != "night")


def picks_text(render: RenderContext, line: str, picks: Picks) -> str:
    say = render.say
    night = say("phase-night", number=night_number(render))
    lines = [say("picks-heading", line=say(f"line-{line}"), phase=night, place=render.place)]
    if picks.standing:
        lines.append(say("picks-stands", move=shorten(say.move(picks.standing.words), _LONGEST_MOVE)))
    else:
        lines.append(say("picks-tied" if picks.is_level else "picks-none-stands"))
    for move in picks.moves:
        lines.append(say.detail("picks-one", (move.seat,), move=shorten(say.move(move.words), _LONGEST_MOVE)))
    return shorten("\n".join(lines), MESSAGE_LIMIT)


def partners_picks(render: RenderContext, seat: int) -> list[str]:
    """For each line of this seat's on which someone else has picked."""
    return [
        picks_text(render, line, picks)
        for line, picks in tonights_picks(render.evening).items()
        if seat in picks.members and any(move.seat != seat for move in picks.moves)
    ]
