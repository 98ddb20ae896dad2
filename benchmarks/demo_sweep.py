"""Plays the demo over many seeds: who wins, which roles never act, and whether each export replays."""

import asyncio
import time
import traceback
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import click

from bot.demo.evening import DemoPlan, play_evening
from engine.events import Acted, Ordered
from engine.moves import PASS
from engine.rulesets import ruleset
from engine.script import dump, export, play, read_script
from locales import LANGUAGES

FAILED = "FAILED"
NMNL_SIZES = (6, 12, 13, 30)
FORUM_TABLES = (("forum49", 13), ("forum", 6), ("forum", 20), ("forum", 40))


class Outcome(NamedTuple):
    winner: str
    dealt: set[str]
    acted: set[str]
    seconds: float


def play_one(plan: DemoPlan) -> Outcome:
    began = time.process_time()
    try:
        evening = asyncio.run(play_evening(plan, write=lambda _: None))
        game = evening.game
        script = dump(export(game, [player.name for player in evening.players]), as_json=True)
        replayed = play(read_script(script.encode()))
        if replayed.refused or (replayed.game.winner, replayed.game.living) != (game.winner, game.living):
            raise ValueError("the export replays to another result")
    except Exception:
        click.echo(f"{plan}\n{traceback.format_exc()}", err=True)
        return Outcome(FAILED, set(), set(), time.process_time() - began)
    moves = [event.move for event in game.log if isinstance(event, Ordered | Acted)]
    acted = {game.setup.roles[move.seat] for move in moves if move.verb != PASS}
    return Outcome(game.winner, set(game.setup.roles), acted, time.process_time() - began)


def rows(seeds: int) -> list[list[DemoPlan]]:
    """Each size of nmnl in each language. The forum's tables change language from seed to seed."""
    numbers = range(1, seeds + 1)
    spoken = [
        [DemoPlan("nmnl", size, seed + index * seeds, language) for seed in numbers]
        for size in NMNL_SIZES
        for index, language in enumerate(LANGUAGES)
    ]
    written = [[DemoPlan(*table, seed, LANGUAGES[seed % 2]) for seed in numbers] for table in FORUM_TABLES]
    return sorted(spoken + written, key=lambda row: row[0].players)


@click.command()
@click.option("--seeds", type=click.IntRange(min=1), default=20, show_default=True, help="For each row.")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes; one for each core if left out.")
def main(seeds: int, jobs: int | None) -> None:
    played: dict[str, list[Outcome]] = defaultdict(list)
    with ProcessPoolExecutor(jobs) as pool:
        for row, results in [(row, pool.map(play_one, row)) for row in rows(seeds)]:
            outcomes, first = list(results), row[0]
            played[first.ruleset] += outcomes
            languages = "+".join(sorted({plan.language for plan in row}))
            seconds = sum(outcome.seconds for outcome in outcomes) / len(outcomes)
            click.echo(
                f"{first.ruleset:8}{first.players:3} {languages:6}{seconds:5.1f} s of CPU  {wins(outcomes)}"
            )
    for name, outcomes in played.items():
        dealt = set().union(*(outcome.dealt for outcome in outcomes))
        idle = dealt.difference(*(outcome.acted for outcome in outcomes))
        click.echo(f"\n{name}, {len(outcomes)} evenings: {wins(outcomes)}")
        click.echo(f"  dealt, and never gave a move: {', '.join(sorted(idle)) or 'none'}")
        click.echo(f"  never dealt: {', '.join(sorted(ruleset(name).roles.keys() - dealt)) or 'none'}")
    if any(outcome.winner == FAILED for outcomes in played.values() for outcome in outcomes):
        raise SystemExit(1)


def wins(outcomes: list[Outcome]) -> str:
    counts = Counter({"draw": 0})
    counts.update(outcome.winner for outcome in outcomes)
    return ", ".join(f"{winner} {count}" for winner, count in counts.most_common())


if __name__ == "__main__":
    main()
