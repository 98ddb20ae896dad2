"""What `/stats`, `/leaderboard` and `/history` show."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from bot.storage.records import Played, Record, Standing
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.wording import Wording
from engine.outcomes import outcome
from engine.rating import SETTLED_AFTER, Experience

_MEDALS = ("🥇", "🥈", "🥉")


def stats(
    say: Wording, name: str, standing: Standing, counts: Sequence[tuple[str, str, str, int]]
) -> MessageSpec:
    """`counts` are games by role, side and winner."""
    draws = sum(games for _, side, winner, games in counts if outcome(side, winner) == "draw")
    summary = say(
        "records-summary",
        rating=_rating(standing),
        games=standing.games,
        wins=_share(say, standing.wins, standing.games),
        draws=draws,
    )
    by_side = [(side, games, games * (side == winner)) for _, side, winner, games in counts]
    by_role = [(role, games, games * (side == winner)) for role, side, winner, games in counts]
    listed = fields(say("records-by-side"), _shares(say, by_side, lambda side: say(f"side-{side}")))
    listed += fields(say("records-by-role"), _shares(say, by_role, say.role))
    return MessageSpec(
        embed=EmbedSpec(f"📈 {say.quote(name)}", summary, listed, footer=_footer(say, [standing]))
    )


def leaderboard(say: Wording, leaders: Sequence[Standing], sides: Mapping[str, Experience]) -> MessageSpec:
    lines = [
        f"{_MEDALS[place] if place < len(_MEDALS) else f'`{place + 1}`'} **{say.quote(it.name)}** — "
        f"**{_rating(it)}** · {say('records-wins', share=_share(say, it.wins, it.games))}"
        for place, it in enumerate(leaders)
    ]
    by_side = [(side, it.games, it.wins) for side, it in sides.items()]
    listed = fields(say("records-sides"), _shares(say, by_side, lambda side: say(f"side-{side}")))
    return MessageSpec(
        embed=EmbedSpec(say("records-leaders"), "\n".join(lines), listed, footer=_footer(say, leaders))
    )


def server_history(say: Wording, records: Sequence[Record]) -> MessageSpec:
    text = "\n".join(_game(say, record) for record in records)
    return MessageSpec(embed=EmbedSpec(say("records-history"), text, footer=_footer(say)))


def own_history(say: Wording, name: str, games: Sequence[Played]) -> MessageSpec:
    text = "\n".join(
        f"{_game(say, record)}\n{say(f'records-{outcome(it.side, record.winner, it.removed_for)}')}"
        f" · {say.role(it.role)}" + (f" · {it.rating_change:+}" if it.rating_change else "")
        for record, it in games
    )
    return MessageSpec(
        embed=EmbedSpec(f"{say('records-history')} · {say.quote(name)}", text, footer=_footer(say))
    )


def _game(say: Wording, record: Record) -> str:
    return say(
        "records-game",
        game=str(record.shown_number),
        date=f"<t:{int(record.ended_at)}:d>",
        players=record.players,
        winner=say(f"side-{record.winner}"),
        called="yes" if record.called else "no",
    )


def _rating(standing: Standing) -> str:
    return f"{standing.skill.points}{'?' if standing.games < SETTLED_AFTER else ''}"


def _footer(say: Wording, shown: Iterable[Standing] = ()) -> str:
    rules = say(f"choice-{say.ruleset_id}")
    if any(standing.games < SETTLED_AFTER for standing in shown):
        return f"{rules} · {say('records-provisional', number=SETTLED_AFTER)}"
    return rules


def _share(say: Wording, wins: int, games: int) -> str:
    return say("records-share", wins=wins, games=games, percent=round(100 * wins / games))


def _shares(say: Wording, rows: Iterable[tuple[str, int, int]], label: Callable[[str], str]) -> list[str]:
    games, wins = Counter[str](), Counter[str]()
    for key, played, won in rows:
        games[key] += played
        wins[key] += won
    return [f"{label(key)}: {_share(say, wins[key], played)}" for key, played in games.most_common()]
