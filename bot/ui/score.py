"""The score of a series of games: in short on each ending, and in full at its close."""

from collections import Counter
from itertools import groupby

from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.text import FIELD_LIMIT, shorten
from bot.ui.wording import Wording
from engine.flow.state import SeriesTally

_MEDALS = ("🥇", "🥈", "🥉")
_MOST_LISTED = 50
_LONGEST_RANK = FIELD_LIMIT // 4


def _sides(say: Wording, tally: SeriesTally) -> str:
    """A series may change its rules on the way, and not all rules know every side."""
    wins = Counter(tally.winners).most_common()
    return " · ".join(f"{say(f'side-{side}')} **{count}**" for side, count in wins if say.has(f"side-{side}"))


def running(say: Wording, tally: SeriesTally) -> tuple[tuple[str, str], ...]:
    """The sides' wins and the leaders, from the second game on."""
    if len(tally.winners) < 2:
        return ()
    ranks = groupby((it for it in tally.scores if it.wins), lambda it: it.wins)
    lines = [
        shorten(
            f"{medal} {say('score-wins', number=wins)}: {', '.join(say.quote(it.name) for it in scores)}",
            _LONGEST_RANK,
        )
        for medal, (wins, scores) in zip(_MEDALS, ranks, strict=False)
    ]
    return fields(say("score-running", number=len(tally.winners)), [_sides(say, tally), *lines])


def summary(say: Wording, tally: SeriesTally) -> MessageSpec:
    best = sorted({it.wins for it in tally.scores if it.wins}, reverse=True)
    medals = dict(zip(best, _MEDALS, strict=False))
    lines = [
        f"{medals.get(it.wins, '▫️')} {say.quote(it.name)} — {say('score-of', wins=it.wins, games=it.games)}"
        for it in tally.scores[:_MOST_LISTED]
    ]
    text = f"{say('score-games', number=len(tally.winners))}\n{_sides(say, tally)}"
    return MessageSpec(embed=EmbedSpec(say("score-summary"), text, fields(say("score-players"), lines)))
