"""The live board. It is drawn from public facts alone, so a night's orders never show on it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.ui import prompts, roster, votes
from bot.ui.lobby_board import lobby_board
from bot.ui.menus import phase_name
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.render_context import RenderContext
from bot.ui.text import AT_THE_TABLE, length, shorten, unescape
from engine.flow import legal
from engine.flow.state import VOTING_STEPS
from engine.moves import Move
from engine.views import cast_of

_PHASES = {"opening": ("👋", 0x5865F2), "night": ("🌙", 0x2C2F63), "day": ("☀️", 0xF0B232)}
_MOST_NAMED = 6
_LATEST_VOTES = 3
_EMBED_LIMIT = 6000
_NOTES_LIMIT = 900


def board(render: RenderContext, odds: Mapping[str, float], notes: Sequence[str] = ()) -> MessageSpec:
    """`notes` tell what has happened since the last message of the record, oldest first."""
    spec = _table(render) if render.evening.game else lobby_board(render, odds)
    embed = spec.embed
    assert embed
    taken = sum(map(length, (embed.title, embed.text, embed.footer, *sum(embed.fields, ()))))
    news = _latest([*notes, *_latest_votes(render)], min(_NOTES_LIMIT, _EMBED_LIMIT - taken - 2))
    # At night the notes may hold the phase's heading, below the end of the day.
    title = "" if f"### {embed.title}" in news.splitlines() else embed.title
    return replace(
        spec, embed=replace(embed, title=title, text="\n\n".join(filter(None, [news, embed.text])))
    )


def _latest_votes(render: RenderContext) -> list[str]:
    if render.evening.terms.pace != "daily":
        return []
    lines = list(votes.trail_lines(render.say, votes.of_ballot(render.evening)))
    return [f"-# {line}" for line in lines[-_LATEST_VOTES:]]


def _latest(notes: Sequence[str], room: int) -> str:
    """As many of the latest as fit. The last one is cut short if need be."""
    for first in range(len(notes)):
        if length(text := "\n".join(notes[first:])) <= room:
            return text
    return shorten(notes[-1], room) if notes and room > 1 else ""


def _table(render: RenderContext) -> MessageSpec:
    say, evening, game = render.say, render.evening, render.game
    mark, colour = _PHASES[game.phase]
    seats = range(len(evening.players))
    lines = (
        _seats_side_by_side(render) if roster.is_large(evening) else [_seat_line(render, it) for it in seats]
    )
    listed = fields(say("board-tally"), _tally_lines(render))
    listed += fields(say("board-seats", number=len(game.living), total=len(seats)), lines)
    footer = " · ".join([*_legend(render), say("board-cast", roles=unescape(say.roles(cast_of(game).roles)))])
    embed = EmbedSpec(render.titled(f"{mark} {phase_name(render)}"), "", listed, colour, footer)
    return replace(prompts.prompt(render), embed=embed)


def _tally_lines(render: RenderContext) -> list[str]:
    """A large table has no room for a vote beside each seat, so its tally says who cast them."""
    say, game = render.say, render.game
    if not (game.ballot and game.ballot.votes):
        return []
    large = roster.is_large(render.evening)
    choices = votes.by_choice(game.ballot.votes.values())
    brief = len(choices) > _MOST_NAMED
    counts = [
        votes.count(say, vote, len(voters), by_number=brief)
        + large * f" (← {', '.join(roster.spans(voters))})"
        for vote, voters in choices
    ]
    lines = [" · ".join(counts)] if brief else counts
    if large and (entered := _entered(render)):
        lines.append(f"{votes.ENTERED_MARK} {', '.join(roster.spans(sorted(entered)))}")
    together = not render.evening.rules.format.voting.in_turn
    if large and together and (waiting := legal.waiting_voters(render.evening)):
        lines.append(say("board-waiting", seats=", ".join(roster.spans(waiting))))
    return lines


def _choice(vote: Move) -> str:
    subject = "".join(f" №{target + 1}" for target in vote.targets)
    return (votes.MARKS.get(vote.verb, "") + subject).strip()


def _legend(render: RenderContext) -> list[str]:
    """Only the marks that are on the board now."""
    living = {seat: render.evening.players[seat] for seat in render.game.living}
    shown = {
        "silenced": any(seat in render.game.silenced for seat in living),
        "away": any(player.presence != "here" for player in living.values()),
        "fouls": any(player.fouls for player in living.values()),
    }
    entered = [f"{votes.ENTERED_MARK} {render.say('legend-entered')}"] * bool(_entered(render))
    return [render.say(f"legend-{mark}") for mark in shown if shown[mark]] + entered


def _entered(render: RenderContext) -> set[int]:
    return votes.entered_votes(votes.of_ballot(render.evening)) if render.game.ballot else set()


def _mark(render: RenderContext, seat: int) -> str:
    step = render.evening.step
    if step.seat == seat:
        return "🗳️" if step.kind in VOTING_STEPS else "🎙️"
    if render.evening.players[seat].presence != "here":
        return "🔌"
    return "🚫" if seat in render.game.silenced else ""


def _role(render: RenderContext, seat: int) -> str:
    role = render.game.revealed.get(seat)
    return f" — {render.say.role(role)}" if role else ""


def _fouls(render: RenderContext, seat: int) -> str:
    fouls = render.evening.players[seat].fouls
    return f" ⚠️{fouls}" if fouls else ""


def _seats_side_by_side(render: RenderContext) -> list[str]:
    """The living, and then the dead."""
    say, living = render.say, render.game.living
    alive = [roster.tag(say, it, _mark(render, it), _fouls(render, it)) + _role(render, it) for it in living]
    gone = [it for it in range(len(render.evening.players)) if it not in living]
    # Without the question mark, the next seat's role would read as this one's too.
    dead = [roster.tag(say, it, struck=True) + (_role(render, it) or " — ?") for it in gone]
    return [" ".join(alive), *([f"💀 {' '.join(dead)}"] if dead else [])]


def _seat_line(render: RenderContext, seat: int) -> str:
    say, game, role = render.say, render.game, _role(render, seat)
    if seat not in game.living:
        return f"💀 ~~{say.plain(seat)}~~{role}"
    name = say.name(seat) if render.evening.step.seat == seat else say.plain(seat)
    line = f"{_mark(render, seat) or AT_THE_TABLE} {name}{role}"
    if game.ballot and (vote := game.ballot.votes.get(seat)):
        line += f" → {_choice(vote)}" + f" {votes.ENTERED_MARK}" * (seat in _entered(render))
    return line + _fouls(render, seat)
