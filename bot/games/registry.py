"""Finds hosted games by id, server, channel and player."""

from collections import defaultdict
from collections.abc import Iterator

from bot.games.hosted import HostedGame


class Registry:
    """It holds the games that are not over."""

    def __init__(self) -> None:
        self._by_id: dict[int, HostedGame] = {}
        self._by_guild: dict[int, list[HostedGame]] = defaultdict(list)
        self._by_user: dict[int, list[HostedGame]] = defaultdict(list)
        self._seated: dict[int, set[int]] = {}
        self._by_visitor: dict[int, list[HostedGame]] = defaultdict(list)
        self._visitors: dict[int, set[int]] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def __iter__(self) -> Iterator[HostedGame]:
        return iter(list(self._by_id.values()))

    def get(self, game_id: int) -> HostedGame | None:
        return self._by_id.get(game_id)

    def in_guild(self, guild_id: int) -> list[HostedGame]:
        return list(self._by_guild.get(guild_id, ()))

    def in_channel(self, guild_id: int, channel_id: int) -> HostedGame | None:
        return next(
            (hosted for hosted in self._by_guild.get(guild_id, ()) if channel_id in hosted.channels), None
        )

    def of_user(self, user_id: int) -> list[HostedGame]:
        """The user's games, with the live one first."""
        return sorted(self._by_user.get(user_id, ()), key=lambda hosted: hosted.evening.terms.pace != "live")

    def with_graveyard_visitor(self, user_id: int) -> list[HostedGame]:
        """Those whose graveyard the user has entered and not left, with a seat or without."""
        return list(self._by_visitor.get(user_id, ()))

    def _file(self, hosted: HostedGame) -> None:
        over = hosted.evening.over
        seated = set() if over else {player.user for player in hosted.evening.people}
        visitors = {user for user, it in hosted.evening.onlookers.items() if it.inside and not over}
        _refile(self._by_user, self._seated, hosted, seated)
        _refile(self._by_visitor, self._visitors, hosted, visitors)
        if not over:
            if hosted.id not in self._by_id:
                self._by_id[hosted.id] = hosted
                self._by_guild[hosted.guild_id].append(hosted)
        elif self._by_id.pop(hosted.id, None):
            _take_out(self._by_guild, hosted.guild_id, hosted)


def _refile(
    by_user: dict[int, list[HostedGame]], by_game: dict[int, set[int]], hosted: HostedGame, users: set[int]
) -> None:
    before = by_game.pop(hosted.id, set())
    for user in before - users:
        _take_out(by_user, user, hosted)
    for user in users - before:
        by_user[user].append(hosted)
    if users:
        by_game[hosted.id] = users


def _take_out(index: dict[int, list[HostedGame]], key: int, hosted: HostedGame) -> None:
    index[key].remove(hosted)
    if not index[key]:
        del index[key]
