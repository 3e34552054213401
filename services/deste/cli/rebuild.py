"""`deste rebuild`."""

import gc
from pathlib import Path

import click
import uvloop
from rich.console import Console

from deste.archive import location
from deste.cli import options
from deste.cli.connect import open_store
from deste.cli.wholeness import remembered_id
from deste.eventlog import identity
from deste.ops import rebuild as rebuilding
from deste.records.words import counted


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
            id = remembered_id(None if redis else data)
            await location.find_again(store, id)
            with Console(stderr=True).status("Rebuilding") as status:
                done = await rebuilding.rebuild(
                    store, lambda so_far: status.update(f"Rebuilding: {so_far.games:,} games")
                )
            if accept_loss:
                await identity.declare_whole(store, id)
            return done

    # A rebuild makes objects by the million and no cycles, so looking for those can wait.
    gc.set_threshold(100_000)
    done = uvloop.run(run())
    click.echo(f"Rebuilt {done.games:,} games from {done.events:,} events.")
    report_damaged(done)


def report_damaged(done: rebuilding.Rebuilt) -> None:
    for damage in done.damaged:
        click.echo(f"Game {damage.id}, event {damage.seq}: {damage.why}", err=True)
    for why, games in done.unreadable.most_common(20):
        click.echo(f"{counted(games, 'archived game')}: {why}", err=True)
    if count := len(done.damaged) + done.unreadable.total():
        raise click.ClickException(f"{count:,} damaged games were left as they are.")
