"""Votes as the channel sees them: the count by name, and the timed trail. Plain votes only (D3)."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from bot.ui.actions import action
from bot.ui.message_spec import Button, EmbedSpec, MessageSpec
from bot.ui.text import pages
from bot.ui.wording import Wording
from engine.events import Notice
from engine.flow.state import Evening, LoggedVote
from engine.moves import Move
from engine.rules.format import VotingRule

ENTERED_MARK = "✍️"
MARKS = {"red": "🔴", "blue": "🔵", "convict": "👎", "acquit": "👍", "abstain": "🤷"}
_PAGE_LIMIT = 4000
_MOST_CHANGES = 30  # in the channel, before each voter's trail is cut to its last few
_LAST_FEW = 3


def by_choice(votes: Iterable[Move]) -> list[tuple[Move, list[int]]]:
    """One vote of each kind, with all who cast it: the most popular first, and votes to defend last."""
    alike: dict[tuple[object, ...], list[Move]] = {}
    for vote in votes:
        alike.setdefault(vote.words, []).append(vote)
    ranked = sorted(alike.values(), key=lambda it: (it[0].verb == "blue", -len(it)))
    return [(it[0], sorted(vote.seat for vote in it)) for it in ranked]


def count(say: Wording, vote: Move, number: int, *, by_number: bool = False) -> str:
    target = next(iter(vote.targets), None)
    subject = say.verb(vote.verb) if target is None else f"№{target + 1}" if by_number else say.name(target)
    return f"{MARKS.get(vote.verb, '')} {subject} — {number}".strip()


def count_by_name(
    say: Wording,
    votes: Iterable[Move],
    penalties: Mapping[int, int],
    entered: Collection[int],
    removed: Collection[int],
) -> list[str]:
    """Each count of a ballot, over those who voted so. Votes on a player who is `removed` have lapsed."""
    fines = [Move(-1, "red", (seat,)) for seat, number in penalties.items() for _ in range(number)]
    standing, lapsed = list[str](), list[str]()
    for vote, seats in by_choice([*votes, *fines]):
        voters = [say.plain(it) + f" {ENTERED_MARK}" * (it in entered) for it in seats if it >= 0]
        if fined := len(seats) - len(voters):
            voters.append(say("tally-penalty", number=fined))
        is_void = any(it in removed for it in vote.targets)
        head = count(say, vote, len(seats)) + f" ({say('tally-lapsed')})" * is_void
        (lapsed if is_void else standing).append(f"{head}\n-# ← {', '.join(voters)}")
    return [*standing, *lapsed, *[f"-# {ENTERED_MARK} {say('legend-entered')}"] * bool(entered)]


def belies(votes: Sequence[Move], penalties: Mapping[int, int], verdict: Notice, rule: VotingRule) -> bool:
    """Whether the plain count seems to say otherwise, as anyone can see. Secret weights are then at work."""
    red = Counter(it.targets[0] for it in votes if it.verb == "red") + Counter(penalties)
    blue = Counter(it.targets[0] for it in votes if it.verb == "blue" and rule.blue_defends)
    leaders = [seat for seat, number in red.items() if number == max(red.values())]
    if verdict.kind in ("condemned", "defended"):
        [seat] = verdict.seats
        is_ahead = leaders == [seat] or (seat in leaders and rule.ties_condemn)
        return not is_ahead or (blue[seat] > red[seat]) != (verdict.kind == "defended")
    return verdict.kind == "nobody-condemned" and len(leaders) == 1


def of_ballot(evening: Evening) -> list[LoggedVote]:
    """The trail of the ballot that is open."""
    return [it for it in evening.trail if it.stage == evening.stage_serial]


def entered_votes(trail: Iterable[LoggedVote]) -> set[int]:
    """The seats whose last vote the moderator entered."""
    return {seat for seat, entered in {it.move.seat: it.entered for it in trail}.items() if entered}


def trail_lines(wording: Wording, trail: Iterable[LoggedVote]) -> Iterator[str]:
    """A vote keeps the name of whoever cast it."""
    last: dict[tuple[int, int], Move] = {}
    for logged in trail:
        say, move, key = wording.after(logged.substitutions), logged.move, (logged.stage, logged.move.seat)
        notes = [say("trail-instead", vote=_vote(say, last[key]))] if last.get(key, move) != move else []
        notes += [f"{ENTERED_MARK} {say('trail-entered')}"] * logged.entered
        notes += [say("trail-dropped")] * logged.dropped
        last[key] = move
        line = f"<t:{logged.at}:T> {say.nickname(move.seat)} → {_vote(say, move)}"
        yield f"{line} ({'; '.join(notes)})" if notes else line


def _vote(say: Wording, vote: Move) -> str:
    subject = "".join(map(say.nickname, vote.targets)) or say.verb(vote.verb)
    return f"{MARKS.get(vote.verb, '')} {subject}".strip()


def trail_for_the_record(say: Wording, trail: Sequence[LoggedVote]) -> tuple[list[str], bool]:
    """Its lines, and whether that is all of it. Whoever keeps changing their vote floods out nobody's."""
    lines, to_come = list(trail_lines(say, trail)), Counter(it.move.seat for it in trail)
    if len(trail) - len(to_come) <= _MOST_CHANGES:
        return [say("trail-heading"), *(f"-# {it}" for it in lines)], True
    kept = []
    for logged, line in zip(trail, lines, strict=True):
        to_come[logged.move.seat] -= 1
        kept += [f"-# {line}"] * (to_come[logged.move.seat] < _LAST_FEW)
    return [say("trail-heading-cut", number=_LAST_FEW), *kept], False


def trail_page(say: Wording, game_id: int, evening: Evening, page: int | None) -> MessageSpec:
    """The whole trail, with each ballot on pages of its own. It opens on the last."""
    every = [
        EmbedSpec(say("trail-title", day=say("phase-day", number=day)), text)
        for (day, _), logged in groupby(evening.trail, key=lambda it: (it.day, it.stage))
        for text in pages(trail_lines(say, logged), _PAGE_LIMIT)
    ]
    if not every:
        return MessageSpec(say("trail-empty"))
    page = len(every) - 1 if page is None else min(page, len(every) - 1)
    buttons = tuple(
        Button(say(f"button-{label}"), action("trail", game_id, to))
        for label, to in (("earlier", page - 1), ("later", page + 1))
        if 0 <= to < len(every)
    )
    return MessageSpec(embed=every[page], rows=(buttons,) if buttons else ())
