"""`nocturne simulate`: how often each side wins with a cast."""

import json
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter
from typing import Literal

import click

from bot.cli._house import chosen_rules, house_option, with_fair_cast
from bot.ui.text import unescape
from bot.ui.wording import Wording
from engine.casts import suggested_cast
from engine.players import STRATEGIES, Strategy
from engine.rules import words
from engine.rules.ruleset import DRAW, Ruleset
from engine.rulesets import DEFAULT_RULESET, RULESET_IDS
from engine.script.words import OWNERS
from engine.simulation import Plan, Tally, play_games
from engine.state import Cast

MOST_GAMES = 10_000_000
MOST_JOBS = 60  # Windows cannot wait for more processes
BATCH = 20


@click.command()
@click.option(
    "--ruleset",
    "ruleset_id",
    type=click.Choice(RULESET_IDS, False),
    default=DEFAULT_RULESET,
    show_default=True,
)
@house_option
@click.option("--players", type=int, help="The size of the table; by default, that of --cast.")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=1000, show_default=True)
@click.option(
    "--cast", "roles", metavar="ROLE,ROLE,...", help="A role for each seat; by default, those suggested."
)
@click.option("--linked", is_flag=True, help="Link the courtesan of --cast with the maniac.")
@click.option(
    "--mafia-wins", type=click.Choice(["majority", "parity"], False), default="majority", help="For nmnl."
)
@click.option("--strategy", type=click.Choice(STRATEGIES, False), default="smart", show_default=True)
@click.option(
    "--town-strategy", type=click.Choice(STRATEGIES, False), help="By default, the same as --strategy."
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed plays the same games.")
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), default=1, show_default=True, help="Processes to use."
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(
    ruleset_id: str,
    house_path: Path | None,
    players: int | None,
    games: int,
    roles: str | None,
    linked: bool,
    mafia_wins: Literal["majority", "parity"],
    strategy: Strategy,
    town_strategy: Strategy | None,
    seed: int,
    jobs: int,
    as_json: bool,
) -> None:
    """Play games between computer players, and show how often each side wins."""
    file = chosen_rules(ruleset_id, house_path)
    rules = file.rules
    if mafia_wins == "parity" and "settings" not in rules.grammar.keys:
        raise click.UsageError(f"--mafia-wins is a setting of {OWNERS['settings'].id} only. Leave it out.")
    cast = _cast(rules, players, roles, linked)
    if roles is None:
        size = len(cast.roles)
        cast = suggested_cast(rules.id, size, with_fair_cast(file, size, mafia_wins).house)
    plan = Plan(rules.id, cast, strategy, town_strategy or strategy, mafia_wins, seed, house=rules.house)
    tally, start = Tally(), perf_counter()
    with click.progressbar(
        length=games, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        for batch in _batches(plan, games, jobs):
            tally.add(batch)
            bar.update(batch.games)
    seconds = perf_counter() - start
    sides = list(dict.fromkeys([*rules.sides(cast), *sorted(tally.wins.keys() - {DRAW}), DRAW]))
    click.echo((_as_json if as_json else _as_table)(plan, tally, sides, seconds))


def _cast(rules: Ruleset, players: int | None, roles: str | None, linked: bool) -> Cast:
    low, high = rules.sizes[0], rules.sizes[-1]
    if players is not None and players not in rules.sizes:
        sizes = f"{low} to {high}" if low < high else f"exactly {low}"
        raise click.BadParameter(f"{rules.id} seats {sizes} players, not {players}.", param_hint="--players")
    if roles is None:
        if linked:
            raise click.UsageError("--linked is for a cast of your own. Give --cast too, or leave it out.")
        if players is None and low < high:
            raise click.UsageError("Give the size of the table with --players, or its roles with --cast.")
        return suggested_cast(rules.id, players or low, rules.house)
    named = [
        rules.written.spelled(role) or rules.grammar.roles(role) for role in roles.split(",") if role.strip()
    ]
    for role in named:
        if role not in rules.roles:
            raise click.BadParameter(
                words.unknown(f"{rules.id} role", role, rules.roles), param_hint="--cast"
            )
    if players is not None and len(named) != players:
        raise click.BadParameter(
            f"it has {len(named)} roles for {players} players. Name one for each seat, citizens too.",
            param_hint="--cast",
        )
    cast = Cast(tuple(sorted(named, key=list(rules.roles).index)), linked)
    if refusal := rules.check_cast(cast):
        why = Wording("en", rules).detail(f"refusal-{refusal.reason}", (), refusal.role, refusal.number)
        raise click.BadParameter(unescape(why), param_hint="--cast")
    return cast


def _batches(plan: Plan, games: int, jobs: int) -> Iterator[Tally]:
    starts = range(0, games, BATCH)
    batches = (range(start, min(start + BATCH, games)) for start in starts)
    play = partial(play_games, plan)
    if (jobs := min(jobs, len(starts))) == 1:
        yield from map(play, batches)
        return
    # Ctrl+C is for this process alone, which ends the workers as it leaves the block.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, batches)


def _as_json(plan: Plan, tally: Tally, sides: list[str], seconds: float) -> str:
    return json.dumps(
        {
            "ruleset": plan.ruleset,
            "games": tally.games,
            "wins": {side: tally.wins[side] for side in sides},
            "intervals": {side: [round(end, 4) for end in tally.interval(side)] for side in sides},
            "cast": plan.cast.roles,
            "linked": plan.cast.linked,
            "seed": plan.seed,
            "mean_phases": tally.phases / tally.games,
            "seconds": round(seconds, 3),
        }
    )


def _as_table(plan: Plan, tally: Tally, sides: list[str], seconds: float) -> str:
    roles = [role if count == 1 else f"{role} x{count}" for role, count in Counter(plan.cast.roles).items()]
    title = f"{plan.ruleset} with house rules" if plan.house else plan.ruleset
    width = max(14, *(len(side) + 1 for side in sides))
    lines = [
        f"{title}, {len(plan.cast.roles)} players: {', '.join(roles)}" + " (linked)" * plan.cast.linked,
        f"The town plays {plan.town_strategy}, the rest {plan.strategy}; seed {plan.seed}.",
        "",
        f"{'side':<{width}}{'wins':>9}{'share':>8}   95% interval",
    ]
    for side in sides:
        low, high = tally.interval(side)
        lines.append(
            f"{side:<{width}}{tally.wins[side]:>9,}{tally.share(side):>8.1%}   {low:.1%} to {high:.1%}"
        )
    games = f"{tally.games:,} game" + "s" * (tally.games > 1)
    lines += ["", f"{games} in {seconds:.1f} s, {tally.phases / tally.games:.1f} phases a game."]
    return "\n".join(lines)
