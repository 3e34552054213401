"""`deste forget`."""

from pathlib import Path

import click
import uvloop
from rich.console import Console

from deste.archive.errors import ArchiveError
from deste.cli import options
from deste.cli.connect import open_store
from deste.cli.wholeness import warn_of_other_archives
from deste.eventlog import queues
from deste.players.profile_store import ProfileStore
from deste.workers.erasure.erase import ERASURE_QUEUE, erase
from deste.workers.erasure.sweep import sweep_queued


@click.command()
@click.argument("player_id")
@options.data
@options.redis
def forget(player_id: str, data: Path, redis: str | None) -> None:
    """Erase a player for good. People may play meanwhile, and it is safe to run again.

    Their games in play are resigned. Other people keep their games, against "a former player".
    """
    id = player_id.strip().lower()

    async def run() -> None:
        async with open_store(data, redis) as store:
            with Console(stderr=True).status("Erasing"):
                await erase(ProfileStore(store), id)
                # An earlier erasure of this player has left the queue, and is checked again.
                await queues.push(store, ERASURE_QUEUE, id)
                await sweep_queued(store)
            await warn_of_other_archives(store)

    try:
        uvloop.run(run())
    except ArchiveError as error:
        raise click.ClickException(
            f"{error.detail} Player {id} is erased, and their name is hidden, but the archive's "
            "files may still hold it. The projector removes it once it can. `deste audit` says "
            "what the archive needs."
        ) from error
    click.echo(f"Erased player {id}. Backups made before now still hold their name.")
