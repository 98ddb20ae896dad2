"""Far more random games than CI has time for: `python -m tests.rules.soak forum 20000`.

Every game must end and rebuild from its events, and every fifth must replay from its export.
"""

import sys
from collections import Counter

from engine.events import Answered, Died, Revealed, Silenced
from engine.evolve import rebuild
from engine.script import dump, export, play, read_script
from engine.script.writer import spell
from tests.rules.random_games import positions


def outcome(game, names):
    """Answers are spelled out, since a script keeps a bribe that was peeked at as mere words."""
    public = [event for event in game.log if isinstance(event, Died | Revealed | Silenced)]
    answers = [event for event in game.log if isinstance(event, Answered)]
    return game.winner, public, [(a.to, a.about, spell(a.answer or (), names)) for a in answers]


def play_one(ruleset_id, seed):
    *_, game = positions(ruleset_id, seed)
    assert game.winner, "the game did not end"
    assert rebuild(game.log) == game, "its events rebuild another state"
    if seed % 5 == 0:
        names = [f"P{seat}" for seat in range(len(game.roles))]
        again = play(read_script(dump(export(game, names), as_json=True).encode()))
        assert not again.refused, "its export holds a refused move"
        assert outcome(again.game, names) == outcome(game, names), "its export replays to another result"
    return game


def main(ruleset_id, games):
    winners, sizes, roles, failures = Counter(), set(), set(), 0
    for seed in range(games):
        try:
            game = play_one(ruleset_id, seed)
        except Exception as error:
            failures += 1
            print(f"seed {seed}: {error!r}"[:200], flush=True)
        else:
            winners[game.winner] += 1
            sizes.add(len(game.roles))
            roles.update(game.setup.roles)
        if (seed + 1) % 1000 == 0:
            print(f"{seed + 1} played", file=sys.stderr)
    print(f"{games} games, {failures} failed; {min(sizes)} to {max(sizes)} players, {len(roles)} role ids")
    print(", ".join(f"{side} {count}" for side, count in winners.most_common()))
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
