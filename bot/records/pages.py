"""What `/stats`, `/leaderboard` and `/history` show, and the end of a season."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate

from bot.records.honours import Honours, best_players, placed
from bot.storage.records import Played, Record, Standing
from bot.storage.seasons import Season
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.text import pages
from bot.ui.wording import Wording
from engine.outcomes import outcome
from engine.rating import SETTLED_AFTER, Experience
from engine.rules.ruleset import MAFIA

_MEDALS = ("🥇", "🥈", "🥉")
_GOLD = 0xFFD166
_DESCRIPTION_LIMIT = 4096
_MOST_CHAMPIONS, _MOST_HOSTS = 6, 20
_BARS, _MOST_BARS = "▁▂▃▄▅▆▇█", 20


def stats(
    say: Wording,
    name: str,
    standing: Standing,
    counts: Sequence[tuple[str, str, str, int]],
    changes: Sequence[tuple[float, int]],
) -> MessageSpec:
    """`counts` are games by role, side and winner, and `changes` those of the rating with their times."""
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
    listed = fields(say("records-over-time"), _rating_over_time(say, standing, changes))
    listed += fields(say("records-by-side"), _shares(say, by_side, lambda side: say(f"side-{side}")))
    listed += fields(say("records-by-role"), _shares(say, by_role, say.role))
    return MessageSpec(
        embed=EmbedSpec(f"📈 {say.quote(name)}", summary, listed, footer=_footer(say, [standing]))
    )


def leaderboard(
    say: Wording,
    leaders: Sequence[Standing],
    sides: Mapping[str, Experience],
    season: Season | None = None,
) -> MessageSpec:
    lines = [
        f"{_MEDALS[place - 1] if place <= len(_MEDALS) else f'`{place}`'} **{say.quote(it.name)}** — "
        f"**{_rating(it)}** · {say('records-wins', share=_share(say, it.wins, it.games))}"
        for place, it in placed(leaders)
    ]
    by_side = [(side, it.games, it.wins) for side, it in sides.items()]
    listed = fields(say("records-sides"), _shares(say, by_side, lambda side: say(f"side-{side}")))
    title = f"🏆 {say.quote(table_name(say, season))}"
    return MessageSpec(embed=EmbedSpec(title, "\n".join(lines), listed, footer=_footer(say, leaders)))


def table_name(say: Wording, season: Season | None) -> str:
    """The name of a season's table, or of the all-time one, as plain text."""
    if season is None:
        return say("season-all-time")
    return say("season-name", number=str(season.number)) + (f" · {season.name}" if season.name else "")


def season_end(say: Wording, season: Season, honours: Honours) -> EmbedSpec:
    dates = f"<t:{int(season.started_at)}:d> – <t:{int(season.ended_at or 0)}:d>"
    lines = [say("season-span", dates=dates, number=sum(honours.games.values()))]
    lines += [
        say(
            "season-champion",
            count=len(best),
            names=_names(say, [it.name for it in best], _MOST_CHAMPIONS),
            rules=say(f"choice-{ruleset}"),
            rating=str(best[0].skill.points),
        )
        for ruleset, best in honours.champions.items()
    ]
    awards = [say(f"award-{it.kind}", names=_names(say, it.names), number=it.number) for it in honours.awards]
    hosts = [say("season-host", host=f"<@{user}>", number=games) for user, games in honours.hosts.items()]
    listed = fields(say("season-awards"), awards) + fields(say("season-hosts"), hosts[:_MOST_HOSTS])
    title = say("season-over", name=say.quote(table_name(say, season)))
    return EmbedSpec(title, "\n".join(lines), listed, _GOLD)


def guild_history(say: Wording, records: Sequence[Record], seats: Sequence[Played]) -> MessageSpec:
    text = _as_many_as_fit(_game(say, record, seats) for record in records)
    return MessageSpec(embed=EmbedSpec(say("records-history"), text, footer=_footer(say)))


def own_history(say: Wording, name: str, games: Sequence[Played], seats: Sequence[Played]) -> MessageSpec:
    text = _as_many_as_fit(
        f"{_game(say, record, seats)}\n{say(f'records-{outcome(it.side, record.winner, it.removed_for)}')}"
        f" · {say.role(it.role)}" + (f" · {it.rating_change:+}" if it.rating_change else "")
        for record, it in games
    )
    return MessageSpec(
        embed=EmbedSpec(f"{say('records-history')} · {say.quote(name)}", text, footer=_footer(say))
    )


def _as_many_as_fit(games: Iterable[str]) -> str:
    return pages((f"{game}\n" for game in games), _DESCRIPTION_LIMIT)[0]


def _game(say: Wording, record: Record, seats: Sequence[Played]) -> str:
    """People remember a game by its theme and by who the mafia were."""
    table = [it for played, it in seats if played.game_id == record.game_id]
    heading = say(
        "records-game",
        game=str(record.shown_number),
        date=f"<t:{int(record.ended_at)}:d> <t:{int(record.ended_at)}:t>",
        players=record.players,
        winner=say(f"side-{record.winner}"),
        called="yes" if record.called else "no",
    )
    mafia = [it.name for it in table if it.side.partition(":")[0] == MAFIA]
    best = [it.name for it in best_players(table)]
    details = (
        record.theme and f"🎭 {say.echo(record.theme)}",
        record.nights and say("records-nights", number=record.nights),
        mafia and say("records-mafia", names=_names(say, mafia)),
        best and f"⭐ {_names(say, best)}",
        record.host_id and say("records-host", host=f"<@{record.host_id}>"),
    )
    return f"{heading}\n{' · '.join(it for it in details if isinstance(it, str) and it)}".strip()


def _names(say: Wording, names: Sequence[str], most: int = 4) -> str:
    more = f" +{len(names) - most}" if len(names) > most else ""
    return ", ".join(map(say.quote, names[:most])) + more


def _rating_over_time(say: Wording, standing: Standing, changes: Sequence[tuple[float, int]]) -> list[str]:
    """A bar for the start and for each game, or for evenly spaced games once there are many."""
    start = standing.skill.points - sum(change for _, change in changes)
    points = list(accumulate((change for _, change in changes), initial=start))
    low, high, bars = min(points), max(points), min(len(points), _MOST_BARS)
    if low == high:
        return []
    shown = (points[round(bar * (len(points) - 1) / (bars - 1))] for bar in range(bars))
    line = "".join(_BARS[round((it - low) * (len(_BARS) - 1) / (high - low))] for it in shown)
    return [
        f"{start} `{line}` **{points[-1]}**",
        f"<t:{int(changes[0][0])}:d> – <t:{int(changes[-1][0])}:d>",
        say("records-range", low=str(low), high=str(high)),
    ]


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
