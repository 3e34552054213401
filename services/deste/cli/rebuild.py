"""`deste rebuild`."""

from pathlib import Path

import click
import uvloop
from rich.console import Console

from deste.cli import options
from deste.cli.connect import open_store
from deste.cli.wholeness import remembered_id
from deste.eventlog import identity
from deste.ops import rebuild as rebuilding


@click.command()
@options.data
@options.redis
@click.option(
    "--accept-loss",
    is_flag=True,
    help="Go on with a store that is half restored or has lost data, as it now is.",
)
def rebuild(data: Path, redis: str | None, accept_loss: bool) -> None:
    """Rebuild every projection from the log. People may play meanwhile."""

    async def run() -> rebuilding.Rebuilt:
        async with open_store(data, redis, whole=not accept_loss) as store:
            with Console(stderr=True).status("Rebuilding") as status:
                done = await rebuilding.rebuild(
                    store, lambda so_far: status.update(f"Rebuilding: {so_far.games:,} games")
                )
            if accept_loss:
                await identity.declare_whole(store, remembered_id(None if redis else data))
            return done

    done = uvloop.run(run())
    click.echo(f"Rebuilt {done.games:,} games from {done.events:,} events.")
    report_damaged(done)


def report_damaged(done: rebuilding.Rebuilt) -> None:
    for damage in done.damaged:
        click.echo(f"Game {damage.id}, event {damage.seq}: {damage.why}", err=True)
    if done.damaged:
        raise click.ClickException(f"{len(done.damaged):,} damaged games were left as they are.")
