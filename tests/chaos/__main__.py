"""`make chaos`. See docs/reliability.md."""

import asyncio
import time
from functools import partial

import click

from tests.chaos.storm import Storm


@click.command()
@click.option("--games", default=90, type=click.IntRange(1), show_default=True, help="Without rematches.")
@click.option("--at-once", default=30, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--log", type=click.File("w", encoding="utf-8"), help="Save the bot's log here.")
def chaos(games, at_once, seed, log):
    """Play games against `nocturne run` under kills and faults, and count what went wrong."""
    began = time.monotonic()
    storm = Storm(games, at_once=at_once, seed=seed, progress=partial(click.echo, err=True))
    found = asyncio.run(storm.run())
    if log:
        log.write(storm.log)
    for name, lines in found.wrong.items():
        click.echo("\n".join(f"{name}: {line}" for line in lines[:20]))
    checked = (
        "" if storm.rig.rest.validate else " (no schema beside the repository, so not checked against it)"
    )
    figures = {
        "games finished": f"{found.games - len(found.unfinished)} of {found.games}",
        "acknowledged moves lost": f"{len(found.lost)} of {found.moves}",
        "messages doubled": f"{len(found.doubled)} of {found.messages}",
        "messages missing": len(found.missing),
        "readers with messages out of order": len(found.out_of_order),
        "members left muted, or wrongly unmuted": len(found.muted),
        "members left renamed": len(found.renamed),
        "overwrites left changed": len(found.overwrites),
        "undecryptable packets": f"{len(found.undecryptable)} of {found.packets}",
        "unanswered interactions": f"{len(found.unanswered)} of {found.interactions}",
        "invalid requests": f"{len(found.invalid)} of {storm.rig.requests.kinds.total()}{checked}",
        "429 answers": len(found.rate_limited),
    }
    click.echo(f"Faults and tools in {time.monotonic() - began:.0f} s:")
    click.echo("\n".join(f"  {name}: {count}" for name, count in sorted(storm.blows.items())))
    click.echo("\n".join(f"{name}: {figure}" for name, figure in figures.items()))
    raise SystemExit(bool(found.wrong))


chaos()
