"""The live board. It is drawn from public facts alone, so a night's orders never show on it."""

from collections import Counter
from collections.abc import Iterable, Mapping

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
    seats = [_seat_line(scene, seat) for seat in range(len(evening.players))]
    listed = fields(say("board-seats", number=len(game.living), total=len(seats)), seats)
    if game.ballot and game.ballot.votes:
        counts = _tally_entries(say, game.ballot.votes.values(), brief=True)
        lines = counts if len(counts) <= _MOST_NAMED else [" · ".join(counts)]
        listed = fields(say("board-tally"), lines) + listed
    text = "\n".join([now_line(scene), *_queue_lines(scene), scene.time_left])
    footer = " · ".join([*_legend(scene), say("board-cast", roles=say.roles(cast_of(game).roles))])
    return Screen(sheet=Sheet(f"{mark} {phase_name(scene)}", text, listed, colour, footer), rows=_rows(scene))


def now_line(scene: Scene) -> str:
    step = scene.evening.step
    who = f"<@{step.guest}>" if step.seat is None else scene.say.name(step.seat)
    return scene.say(f"board-{step.kind}", name=who)


def tally(say: Wording, votes: Iterable[Move], *, brief: bool = False) -> str:
    return " · ".join(_tally_entries(say, votes, brief=brief))


def _tally_entries(say: Wording, votes: Iterable[Move], *, brief: bool) -> list[str]:
    """Plain votes only (D3). A brief one gives seat numbers where names would not fit the board."""
    counts = Counter((vote.verb, vote.targets) for vote in votes).most_common()
    name = (lambda seat: f"№{seat + 1}") if brief and len(counts) > _MOST_NAMED else say.name
    entries = []
    for (verb, targets), count in counts:
        subject = name(targets[0]) if targets else say.verb(verb)
        entries.append(f"{_VOTE_MARKS.get(verb, '')} {subject} — {count}".strip())
    return entries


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
    later = "".join(f" → {seat + 1}" for seat in queue[1:])
    return [scene.say("board-next", names=scene.say.name(queue[0]) + later)]


def _seat_line(scene: Scene, seat: int) -> str:
    say, game, player = scene.say, scene.game, scene.evening.players[seat]
    role = f" — {say.role(game.revealed[seat])}" if seat in game.revealed else ""
    if seat not in game.living:
        return f"💀 ~~{say.plain(seat)}~~{role}"
    step = scene.evening.step
    if step.seat == seat:
        mark = "🗳️" if step.kind in VOTING_STEPS else "🎙️"
    else:
        mark = "🔌" if player.presence != "here" else "🚫" if seat in game.silenced else AT_THE_TABLE
    line = f"{mark} {say.name(seat) if step.seat == seat else say.plain(seat)}{role}"
    if game.ballot and (vote := game.ballot.votes.get(seat)):
        line += f" → {_choice(vote)}"
    return line + (f" ⚠️{player.fouls}" if player.fouls else "")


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
