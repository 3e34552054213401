"""`deste archive`."""

import math
import time
from collections.abc import Callable
from pathlib import Path

import click
import uvloop
from click.core import ParameterSource
from rich.console import Console

from deste.archive import erasure, location
from deste.cli import archive_options, options
from deste.cli.connect import open_store
from deste.errors import SetupError
from deste.eventlog.redis.client import RedisClient
from deste.ops.archiving import DAY_SECONDS
from deste.records.words import counted
from deste.workers.archiver import moving, returning


@click.command()
@options.data
@options.redis
@options.wait_replicas
@click.option(
    "--older-than",
    type=archive_options.Days(),
    default=archive_options.DEFAULT_DAYS,
    help="Archive the games that ended this many days ago. 0 takes every finished game.",
)
@click.option(
    "--bring-back",
    is_flag=True,
    help="Move every archived game back into Redis instead, as an earlier release needs them.",
)
def archive(
    data: Path, redis: str | None, wait_replicas: int, older_than: float, bring_back: bool
) -> None:
    """Move old games from Redis to the archive now. People may play meanwhile."""
    age = click.get_current_context().get_parameter_source("older_than")
    if bring_back and age == ParameterSource.COMMANDLINE:
        raise click.UsageError("--bring-back takes every game, so leave out --older-than.")
    if wait_replicas and not redis:
        raise SetupError("Deste's own Redis has no replicas. --wait-replicas needs --redis URL.")

    async def run() -> str:
        async with open_store(data, redis, wait_replicas=wait_replicas) as store:
            with Console(stderr=True).status("Working") as status:
                if not bring_back:
                    return await _archive(store, older_than, status.update)
                games = await returning.bring_back_all(
                    store, lambda so_far: status.update(f"Brought back: {so_far:,} games")
                )
                return f"Brought {counted(games, 'game')} back into Redis."

    click.echo(uvloop.run(run()))


async def _archive(store: RedisClient, days: float, show: Callable[[str], None]) -> str:
    if (url := await location.url_of(store)) is None:
        raise SetupError("This store has no archive yet. Pass --archive with a folder or s3://….")
    found = await moving.resolve_orphans(store)
    before = time.time() - days * DAY_SECONDS if days else math.inf
    moved = await moving.archive_ended_before(
        store, before, lambda so_far: show(f"Archived: {so_far:,} games")
    )
    await erasure.purge(store)
    recovered = f" Found {counted(found, 'game')} there that Redis had lost." * bool(found)
    return f"Archived {counted(moved, 'game')} in {url}.{recovered}"
