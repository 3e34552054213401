"""`deste rebuild`."""

import gc
from pathlib import Path

import click
import uvloop
from rich.console import Console

from deste.archive import data_folder, location, lost_games
from deste.cli import options
from deste.cli.connect import open_store
from deste.cli.wholeness import remembered_id
from deste.eventlog import identity
from deste.eventlog.redis.client import RedisClient
from deste.ops import rebuild as rebuilding
from deste.records.words import counted


@click.command()
@options.data
@options.redis
@click.option(
    "--accept-loss",
    is_flag=True,
    help="Go on with a store that is half restored or has lost data, in its archive too.",
)
def rebuild(data: Path, redis: str | None, accept_loss: bool) -> None:
    """Rebuild every projection from the log. People may play meanwhile."""

    async def run() -> rebuilding.Rebuilt:
        async with open_store(data, redis, whole=not accept_loss) as store:
            id = remembered_id(None if redis else data)
            await data_folder.find_again(store, id)
            if accept_loss:
                await _give_up_lost_games(store)
            with Console(stderr=True).status("Rebuilding") as status:
                done = await rebuilding.rebuild(
                    store, lambda so_far: status.update(f"Rebuilding: {so_far.games:,} games")
                )
            if accept_loss:
                await identity.declare_whole(store, id)
                await location.mark_as_own(store)
            return done

    # A rebuild makes objects by the million and no cycles, so looking for those can wait.
    gc.set_threshold(100_000)
    done = uvloop.run(run())
    click.echo(f"Rebuilt {counted(done.games, 'game')} from {counted(done.events, 'event')}.")
    report_damaged(done)
    if done.unrepaired:
        raise click.ClickException(f"{done.unrepaired}. Put the archive right, and rebuild again.")


async def _give_up_lost_games(store: RedisClient) -> None:
    # A spare or a repair may bring some of them back.
    await rebuilding.repair_archive(store)
    if games := await lost_games.give_up(store):
        click.echo(f"Gave up {counted(games, 'archived game')} that could not be read.")


def report_damaged(done: rebuilding.Rebuilt) -> None:
    for damage in done.damaged:
        click.echo(f"Game {damage.id}, event {damage.seq}: {damage.why}", err=True)
    for why, games in done.unreadable.most_common(20):
        click.echo(f"{counted(games, 'archived game')}: {why}", err=True)
    if count := len(done.damaged) + done.unreadable.total():
        raise click.ClickException(
            f"Could not read {counted(count, 'game')}. `deste audit` gives the way out."
        )
