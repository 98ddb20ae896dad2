"""Finds hosted games by id, server, channel and player."""

from collections import defaultdict
from collections.abc import Iterator

from bot.games.hosted import Hosted

MANY_GAMES = 40


class Registry:
    """It holds the games that are not over."""

    def __init__(self) -> None:
        self._by_id: dict[int, Hosted] = {}
        self._by_guild: dict[int, list[Hosted]] = defaultdict(list)
        self._by_user: dict[int, list[Hosted]] = defaultdict(list)
        self._seated: dict[int, set[int]] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def __iter__(self) -> Iterator[Hosted]:
        return iter(list(self._by_id.values()))

    @property
    def crowded(self) -> bool:
        """Whether requests and CPU are worth saving, at some cost in comfort or memory."""
        return len(self) >= MANY_GAMES

    def get(self, game_id: int) -> Hosted | None:
        return self._by_id.get(game_id)

    def in_guild(self, guild_id: int) -> list[Hosted]:
        return list(self._by_guild.get(guild_id, ()))

    def in_channel(self, guild_id: int, channel_id: int) -> Hosted | None:
        return next((game for game in self._by_guild.get(guild_id, ()) if channel_id in game.channels), None)

    def of_user(self, user_id: int) -> list[Hosted]:
        """The live game first."""
        return sorted(self._by_user.get(user_id, ()), key=lambda game: game.evening.terms.pace != "live")

    def _file(self, game: Hosted) -> None:
        over = game.evening.over
        seated = set() if over else {player.user for player in game.evening.people}
        before = self._seated.pop(game.id, set())
        for user in before - seated:
            _take_out(self._by_user, user, game)
        for user in seated - before:
            self._by_user[user].append(game)
        if not over:
            self._seated[game.id] = seated
            if game.id not in self._by_id:
                self._by_id[game.id] = game
                self._by_guild[game.guild_id].append(game)
        elif self._by_id.pop(game.id, None):
            _take_out(self._by_guild, game.guild_id, game)


def _take_out(index: dict[int, list[Hosted]], key: int, game: Hosted) -> None:
    index[key].remove(game)
    if not index[key]:
        del index[key]
