"""Far more random games than CI has time for: `python -m tests.rules.soak forum 20000`.

Every game must end and rebuild from its events, and every fifth must replay from its export.
"""

import sys
from collections import Counter
from functools import partial
from multiprocessing import Pool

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


def summary(ruleset_id, seed):
    """The winner and the roles, or None after a failure."""
    try:
        game = play_one(ruleset_id, seed)
    except Exception as error:
        print(f"seed {seed}: {error!r}"[:200], flush=True)
        return None
    return game.winner, game.setup.roles


def main(ruleset_id, games):
    passed = []
    with Pool() as pool:
        for done, result in enumerate(pool.imap(partial(summary, ruleset_id), range(games), 50), 1):
            passed += [result] if result else []
            if done % 1000 == 0:
                print(f"{done} played", file=sys.stderr)
    sizes = [len(roles) for _, roles in passed]
    seated = {role for _, roles in passed for role in roles}
    print(f"{games} games, {games - len(passed)} failed")
    print(f"{min(sizes, default=0)} to {max(sizes, default=0)} players, {len(seated)} role ids")
    print(", ".join(f"{side} {count}" for side, count in Counter(side for side, _ in passed).most_common()))
    return len(passed) < games


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
