"""The live board. It is drawn from public facts alone, so a night's orders never show on it."""

from collections.abc import Iterable, Mapping

from bot.ui import roster
from bot.ui.lobby_board import lobby_board
from bot.ui.menus import phase_name
from bot.ui.message_spec import Button, EmbedSpec, MessageSpec, Row, fields
from bot.ui.render_context import RenderContext
from bot.ui.text import AT_THE_TABLE
from bot.ui.wording import Wording
from engine.flow import legal
from engine.flow.state import NIGHT_STEPS, SPEAKING_STEPS, VOTING_STEPS
from engine.moves import Move
from engine.views import cast_of

_PHASES = {"opening": ("👋", 0x5865F2), "night": ("🌙", 0x2C2F63), "day": ("☀️", 0xF0B232)}
_MOST_NAMED = 6
_VOTE_MARKS = {"red": "🔴", "blue": "🔵", "convict": "👎", "acquit": "👍", "abstain": "🤷"}


def board(render: RenderContext, odds: Mapping[str, float]) -> MessageSpec:
    say, evening = render.say, render.evening
    if evening.over:
        won = evening.game and evening.game.winner
        result = say(f"side-{won}.wins") if won else say("ending-aborted")
        return MessageSpec(embed=EmbedSpec(say("board-over"), result, colour=0x99AAB5))
    if evening.game is None:
        return lobby_board(render, odds)
    game = render.game
    mark, colour = _PHASES[game.phase]
    seats = range(len(evening.players))
    lines = (
        _seats_side_by_side(render) if roster.is_large(evening) else [_seat_line(render, it) for it in seats]
    )
    listed = fields(say("board-tally"), _tally_lines(render))
    listed += fields(say("board-seats", number=len(game.living), total=len(seats)), lines)
    text = "\n".join([now_line(render), *_queue_lines(render), render.time_left])
    footer = " · ".join([*_legend(render), say("board-cast", roles=say.roles(cast_of(game).roles))])
    return MessageSpec(
        embed=EmbedSpec(f"{mark} {phase_name(render)}", text, listed, colour, footer), rows=_rows(render)
    )


def now_line(render: RenderContext) -> str:
    step = render.evening.step
    who = f"<@{step.guest}>" if step.seat is None else render.say.name(step.seat)
    return render.say(f"board-{step.kind}", name=who)


def tally(say: Wording, votes: Iterable[Move], *, brief: bool = False) -> str:
    return " · ".join(_tally_entries(say, votes, brief=brief))


def _tally_entries(
    say: Wording, votes: Iterable[Move], *, brief: bool, with_voters: bool = False
) -> list[str]:
    """Plain votes only (D3). A brief one gives seat numbers where names would not fit the board."""
    voters: dict[tuple[str, tuple[int, ...]], list[int]] = {}
    for vote in votes:
        voters.setdefault((vote.verb, vote.targets), []).append(vote.seat)
    name = (lambda seat: f"№{seat + 1}") if brief and len(voters) > _MOST_NAMED else say.name
    entries = []
    for (verb, targets), seats in sorted(voters.items(), key=lambda entry: -len(entry[1])):
        subject = name(targets[0]) if targets else say.verb(verb)
        cast_by = f" (← {', '.join(roster.spans(sorted(seats)))})" if with_voters else ""
        entries.append(f"{_VOTE_MARKS.get(verb, '')} {subject} — {len(seats)}{cast_by}".strip())
    return entries


def _tally_lines(render: RenderContext) -> list[str]:
    """A large table has no room for a vote beside each seat, so its tally says who cast them."""
    say, game = render.say, render.game
    if not (game.ballot and game.ballot.votes):
        return []
    large = roster.is_large(render.evening)
    counts = _tally_entries(say, game.ballot.votes.values(), brief=True, with_voters=large)
    lines = counts if len(counts) <= _MOST_NAMED else [" · ".join(counts)]
    together = not render.evening.rules.format.voting.in_turn
    if large and together and (waiting := legal.waiting_voters(render.evening)):
        lines.append(say("board-waiting", seats=", ".join(roster.spans(waiting))))
    return lines


def voting_record(votes: Iterable[Move]) -> str:
    """Who voted how, by seat numbers: "🔴 №8 ← 1, 2, 4"."""
    voters: dict[str, list[str]] = {}
    for vote in sorted(votes):
        voters.setdefault(_choice(vote), []).append(str(vote.seat + 1))
    return " · ".join(f"{choice} ← {', '.join(seats)}" for choice, seats in voters.items())


def _choice(vote: Move) -> str:
    subject = "".join(f" №{target + 1}" for target in vote.targets)
    return (_VOTE_MARKS.get(vote.verb, "") + subject).strip()


def _legend(render: RenderContext) -> list[str]:
    """Only the marks that are on the board now."""
    living = {seat: render.evening.players[seat] for seat in render.game.living}
    shown = {
        "silenced": any(seat in render.game.silenced for seat in living),
        "away": any(player.presence != "here" for player in living.values()),
        "fouls": any(player.fouls for player in living.values()),
    }
    return [render.say(f"legend-{mark}") for mark in shown if shown[mark]]


def _queue_lines(render: RenderContext) -> list[str]:
    evening = render.evening
    if evening.step.kind in VOTING_STEPS:
        queue = [seat for seat in legal.waiting_voters(evening) if seat != evening.step.seat]
    else:
        queue = [seat for seat in evening.queue if seat in render.game.living]
    if not queue:
        return []
    later = roster.spans(queue[1:]) if roster.is_large(evening) else [str(seat + 1) for seat in queue[1:]]
    return [render.say("board-next", names=" → ".join([render.say.name(queue[0]), *later]))]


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
        line += f" → {_choice(vote)}"
    return line + _fouls(render, seat)


def speaking_buttons(render: RenderContext) -> tuple[Button, ...]:
    evening = render.evening
    done = render.button("done", evening.step_serial, style="success")
    return (done, render.button("ask_floor")) if evening.step.kind in ("introduction", "speech") else (done,)


def _rows(render: RenderContext) -> tuple[Row, ...]:
    evening = render.evening
    kind = evening.step.kind
    turn: tuple[Button, ...] = ()
    if kind in SPEAKING_STEPS:
        turn = speaking_buttons(render)
    elif kind in (*VOTING_STEPS, "open_vote"):
        turn = (render.button("ballot", style="primary"),)
    own = (
        render.button("menu", style="primary" if kind in NIGHT_STEPS else "secondary"),
        render.button("inbox"),
    )
    return tuple(row for row in (turn, own, (render.button("panel"),)) if row)
