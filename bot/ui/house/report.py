"""What computer players found of a set, and what is wrong with a file."""

from bot.ui.house import changes
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.text import shorten
from bot.ui.wording import Wording
from engine.assessment import Assessment
from engine.house import HouseFile, Mistake

_ROOM_FOR_ROLES = 1200
_LONGEST_LINE = 350
_LONGEST_DETAIL = 400
_MOST_CONCERNS = 8
_SAVED, _DOUBTFUL = 0x3BA55D, 0xFAA61A


def odds_lines(say: Wording, found: Assessment) -> list[tuple[str, str]]:
    """For each table, the sides' shares and the cast."""
    lines = []
    for table in found.tables:
        shares = [
            f"{say(f'side-{side}')} {share:.0%}"
            for side, share in table.shares.items()
            if side != "draw" or share >= 0.005
        ]
        cast = say(
            "house-odds-cast", roles=shorten(say.roles(table.cast.roles), _LONGEST_LINE), games=table.games
        )
        lines.append(
            (
                say("house-odds-table", size=table.size, shares=shorten(" · ".join(shares), _LONGEST_LINE)),
                cast,
            )
        )
    return lines


def concern_lines(say: Wording, found: Assessment) -> list[str]:
    lines = []
    for kind, subject in found.concerns:
        named = subject and say(f"{'side' if kind == 'cannot_win' else 'role'}-{subject}")
        lines.append(say(f"house-concern-{kind}", subject=named))
    return lines


def timers_lines(say: Wording, file: HouseFile) -> list[str]:
    return [say("house-timers", tempo=say(f"choice-tempo-{file.timers}").lower())] if file.timers else []


def saved(say: Wording, file: HouseFile, found: Assessment, *, replaced: bool) -> MessageSpec:
    title = say("house-replaced" if replaced else "house-saved", name=say.quote(file.name.of(say.language)))
    concerns = concern_lines(say, found)
    if left := len(concerns[_MOST_CONCERNS:]):
        concerns[_MOST_CONCERNS:] = [say("house-mistakes-more", number=left)]
    listed = fields(say("house-warnings"), [f"- {it}" for it in concerns])
    listed += changes.differences(say, _ROOM_FOR_ROLES)
    listed += fields(say("house-odds"), [f"{odds}\n-# {cast}" for odds, cast in odds_lines(say, found)])
    text = "\n".join([*[changes.no_difference(say)] * (file.house is None), *timers_lines(say, file)])
    return MessageSpec(
        embed=EmbedSpec(title, text, listed, _DOUBTFUL if concerns else _SAVED, say("house-saved-footer"))
    )


def mistake_line(say: Wording, mistake: Mistake) -> str:
    details = {
        name: it if isinstance(it, int) else say.quote(shorten(it, _LONGEST_DETAIL))
        for name, it in mistake.details.items()
    }
    cause = say(f"house-mistake-{mistake.kind}", **details)
    place = [f"**{say('house-mistake-at', line=str(mistake.line))}**"] * bool(mistake.line)
    place += [say.echo(mistake.where)] * bool(mistake.path)
    return f"{', '.join(place)}: {cause}" if place else cause
