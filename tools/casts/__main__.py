"""Chooses the suggested casts by computer play, or checks them on games that the choice never saw."""

import json

import click

from engine.casts import suggested_cast
from engine.rules.ruleset import DRAW, TOWN
from engine.rulesets import ruleset
from engine.simulation import Plan, play_games
from tools.casts.search import SEED, Effort, Trial, trials

# The tables that are held to the band, and so get more games.
COMMON = {"nmnl": tuple(range(7, 21)), "forum": (10, 13, 16, 20)}
BAND = (0.4, 0.6)
LARGE = 20  # above it a game is slow to play, and seldom played


def effort(ruleset_id: str, players: int) -> Effort:
    if players in COMMON[ruleset_id]:
        return Effort(games=600, tolerance=0.04, most_trials=30)
    if players <= LARGE:
        return Effort(games=400, tolerance=0.05, most_trials=30)
    return Effort(games=300, tolerance=0.05, most_trials=12)


def describe(ruleset_id: str, trial: Trial) -> str:
    cast, tally = trial
    low, high = tally.interval(TOWN)
    roles = " ".join(role for role in cast.roles if role != "citizen")
    return (
        f"{ruleset_id} {len(cast.roles):2}: town {tally.share(TOWN):.1%} ({low:.1%} to {high:.1%}), "
        f"draws {tally.share(DRAW):.1%}, {tally.games} games: {roles}"
    )


def tune(ruleset_id: str, players: int, afresh: bool) -> None:
    current = None if afresh else suggested_cast(ruleset_id, players)
    for trial in trials(ruleset_id, players, effort(ruleset_id, players), current):
        click.echo(describe(ruleset_id, trial))
        cast = trial.cast
    roles = [role for role in cast.roles if role != "citizen"]
    path = ruleset(ruleset_id).casts
    assert path
    casts = json.loads(path.read_text(encoding="utf-8"))
    casts[str(players)] = " ".join(roles + ["linked"] * cast.linked)
    path.write_text(json.dumps(casts, indent=2) + "\n", encoding="utf-8", newline="\n")


def check(ruleset_id: str, players: int, games: int) -> bool:
    cast = suggested_cast(ruleset_id, players)
    tally = play_games(Plan(ruleset_id, cast, seed=SEED + 1), range(games))
    click.echo(describe(ruleset_id, Trial(cast, tally)))
    return BAND[0] <= tally.share(TOWN) <= BAND[1]


@click.command(help=__doc__)
@click.option("--ruleset", "only", type=click.Choice(list(COMMON)), help="By default, both.")
@click.option(
    "--check", "games", type=click.IntRange(1), help="Change nothing, and play so many games a size."
)
@click.option("--afresh", is_flag=True, help="Do not try the current casts first.")
@click.argument("sizes", type=int, nargs=-1)
def main(only: str | None, games: int | None, afresh: bool, sizes: tuple[int, ...]) -> None:
    unfair = []
    for ruleset_id in [only] if only else COMMON:
        seated = ruleset(ruleset_id).sizes
        if strange := [size for size in sizes if size not in seated]:
            raise click.UsageError(f"{ruleset_id} seats {seated[0]} to {seated[-1]}, not {strange[0]}.")
        for players in sizes or (COMMON[ruleset_id] if games else seated):
            if not games:
                tune(ruleset_id, players, afresh)
            elif not check(ruleset_id, players, games):
                unfair.append(f"{ruleset_id} {players}")
    if unfair:
        raise click.ClickException(
            f"The town wins outside {BAND[0]:.0%} to {BAND[1]:.0%}: {', '.join(unfair)}"
        )


if __name__ == "__main__":
    main()
