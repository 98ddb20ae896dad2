"""The live board. It is drawn from public facts alone, so a night's orders never show on it."""

from collections.abc import Iterable, Mapping

from bot.ui import roster
from bot.ui.lobby_board import lobby_board
from bot.ui.menus import phase_name
from bot.ui.scene import Scene
from bot.ui.screen import Button, Row, Screen, Sheet, fields
from bot.ui.text import AT_THE_TABLE
from bot.ui.wording import Wording
from engine.flow import legal
from engine.flow.state import NIGHT_STEPS, SPEAKING_STEPS, VOTING_STEPS
from engine.moves import Move
from engine.views import cast_of

_PHASES = {"opening": ("👋", 0x5865F2), "night": ("🌙", 0x2C2F63), "day": ("☀️", 0xF0B232)}
_MOST_NAMED = 6
_VOTE_MARKS = {"red": "🔴", "blue": "🔵", "convict": "👎", "acquit": "👍", "abstain": "🤷"}


def board(scene: Scene, odds: Mapping[str, float]) -> Screen:
    say, evening = scene.say, scene.evening
    if evening.over:
        won = evening.game and evening.game.winner
        result = say(f"side-{won}.wins") if won else say("ending-aborted")
        return Screen(sheet=Sheet(say("board-over"), result, colour=0x99AAB5))
    if evening.game is None:
        return lobby_board(scene, odds)
    game = scene.game
    mark, colour = _PHASES[game.phase]
    seats = range(len(evening.players))
    lines = (
        _seats_side_by_side(scene) if roster.is_large(evening) else [_seat_line(scene, it) for it in seats]
    )
    listed = fields(say("board-tally"), _tally_lines(scene))
    listed += fields(say("board-seats", number=len(game.living), total=len(seats)), lines)
    text = "\n".join([now_line(scene), *_queue_lines(scene), scene.time_left])
    footer = " · ".join([*_legend(scene), say("board-cast", roles=say.roles(cast_of(game).roles))])
    return Screen(sheet=Sheet(f"{mark} {phase_name(scene)}", text, listed, colour, footer), rows=_rows(scene))


def now_line(scene: Scene) -> str:
    step = scene.evening.step
    who = f"<@{step.guest}>" if step.seat is None else scene.say.name(step.seat)
    return scene.say(f"board-{step.kind}", name=who)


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


def _tally_lines(scene: Scene) -> list[str]:
    """A large table has no room for a vote beside each seat, so its tally says who cast them."""
    say, game = scene.say, scene.game
    if not (game.ballot and game.ballot.votes):
        return []
    large = roster.is_large(scene.evening)
    counts = _tally_entries(say, game.ballot.votes.values(), brief=True, with_voters=large)
    lines = counts if len(counts) <= _MOST_NAMED else [" · ".join(counts)]
    if large and not scene.evening.rules.spoken and (waiting := legal.waiting_voters(scene.evening)):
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


def _legend(scene: Scene) -> list[str]:
    """Only the marks that are on the board now."""
    living = {seat: scene.evening.players[seat] for seat in scene.game.living}
    shown = {
        "silenced": any(seat in scene.game.silenced for seat in living),
        "away": any(player.presence != "here" for player in living.values()),
        "fouls": any(player.fouls for player in living.values()),
    }
    return [scene.say(f"legend-{mark}") for mark in shown if shown[mark]]


def _queue_lines(scene: Scene) -> list[str]:
    evening = scene.evening
    if evening.step.kind in VOTING_STEPS:
        queue = [seat for seat in legal.waiting_voters(evening) if seat != evening.step.seat]
    else:
        queue = [seat for seat in evening.queue if seat in scene.game.living]
    if not queue:
        return []
    later = roster.spans(queue[1:]) if roster.is_large(evening) else [str(seat + 1) for seat in queue[1:]]
    return [scene.say("board-next", names=" → ".join([scene.say.name(queue[0]), *later]))]


def _mark(scene: Scene, seat: int) -> str:
    step = scene.evening.step
    if step.seat == seat:
        return "🗳️" if step.kind in VOTING_STEPS else "🎙️"
    if scene.evening.players[seat].presence != "here":
        return "🔌"
    return "🚫" if seat in scene.game.silenced else ""


def _role(scene: Scene, seat: int) -> str:
    role = scene.game.revealed.get(seat)
    return f" — {scene.say.role(role)}" if role else ""


def _fouls(scene: Scene, seat: int) -> str:
    fouls = scene.evening.players[seat].fouls
    return f" ⚠️{fouls}" if fouls else ""


def _seats_side_by_side(scene: Scene) -> list[str]:
    """The living, and then the dead."""
    say, living = scene.say, scene.game.living
    alive = [roster.tag(say, it, _mark(scene, it), _fouls(scene, it)) + _role(scene, it) for it in living]
    gone = [it for it in range(len(scene.evening.players)) if it not in living]
    # Without the question mark, the next seat's role would read as this one's too.
    dead = [roster.tag(say, it, struck=True) + (_role(scene, it) or " — ?") for it in gone]
    return [" ".join(alive), *([f"💀 {' '.join(dead)}"] if dead else [])]


def _seat_line(scene: Scene, seat: int) -> str:
    say, game, role = scene.say, scene.game, _role(scene, seat)
    if seat not in game.living:
        return f"💀 ~~{say.plain(seat)}~~{role}"
    name = say.name(seat) if scene.evening.step.seat == seat else say.plain(seat)
    line = f"{_mark(scene, seat) or AT_THE_TABLE} {name}{role}"
    if game.ballot and (vote := game.ballot.votes.get(seat)):
        line += f" → {_choice(vote)}"
    return line + _fouls(scene, seat)


def speaking_buttons(scene: Scene) -> tuple[Button, ...]:
    evening = scene.evening
    done = scene.button("done", evening.step_serial, style="success")
    return (done, scene.button("ask_floor")) if evening.step.kind in ("introduction", "speech") else (done,)


def _rows(scene: Scene) -> tuple[Row, ...]:
    evening = scene.evening
    kind = evening.step.kind
    turn: tuple[Button, ...] = ()
    if kind in SPEAKING_STEPS:
        turn = speaking_buttons(scene)
    elif kind in (*VOTING_STEPS, "open_vote"):
        turn = (scene.button("ballot", style="primary"),)
    own = (
        scene.button("menu", style="primary" if kind in NIGHT_STEPS else "secondary"),
        scene.button("inbox"),
    )
    return tuple(row for row in (turn, own, (scene.button("panel"),)) if row)
