"""`deste backup` and `deste restore`."""

from pathlib import Path
from typing import IO

import click
import uvloop
from rich.console import Console

from deste.cli import backup_files, options, wholeness
from deste.cli.connect import open_store
from deste.cli.embedded import readable_folder
from deste.cli.rebuild import report_damaged
from deste.cli.running import run_to_end
from deste.errors import SetupError
from deste.eventlog import identity, keys
from deste.eventlog.redis.client import RedisClient
from deste.ops.backup import file as backups
from deste.ops.backup import repair, restoring, rotation, saving
from deste.ops.backup.archived import repair_archived
from deste.ops.backup.losses import Losses
from deste.ops.rebuild import Rebuilt
from deste.ops.status import last_backup
from deste.records.words import counted

_FILE = click.argument("file", type=click.Path(allow_dash=True, path_type=Path))


@click.command()
@_FILE
@options.data
@options.redis
@click.option(
    "--keep",
    type=click.IntRange(1),
    metavar="N",
    help="Take FILE for a folder: save today's backup in it, and keep the latest N.",
)
def backup(file: Path, data: Path, redis: str | None, keep: int | None) -> None:
    """Save the whole log to FILE, or with - to standard output. People may play meanwhile.

    The file holds the hidden cards of games in play, so keep it private. It replaces an older
    backup only if it holds everything that one did, or that has been erased since.
    """
    if file.is_dir() and not keep:
        raise click.UsageError(f"{file} is a folder. Name a file, or pass --keep N.")
    if keep and str(file) == "-":
        raise click.UsageError("--keep needs a folder, not standard output.")
    piped = not keep and backup_files.is_pipe(file)

    async def run() -> saving.Saved:
        with readable_folder(data, None if piped else file.parent, redis) as folder:
            async with open_store(folder, redis) as store:
                if keep:
                    return await _save_daily(store, file, keep)
                return await _save_to(store, file)

    # A full pipe blocks the loop, which could then not handle SIGTERM.
    saved = uvloop.run(run()) if piped else run_to_end(run())
    games, players = (counted(saved.streams[kind], kind) for kind in ("game", "player"))
    click.echo(f"Saved {games} and {players}: {counted(saved.events, 'event')}.", err=piped)
    if saved.left_out:
        raise click.ClickException(f"{_not_whole(saved)} Keep the older ones.")
    if saved.skipped:
        raise click.ClickException(f"Left out, being no streams: {', '.join(saved.skipped[:20])}")


async def _save(store: RedisClient, target: IO[bytes]) -> saving.Saved:
    id = (await identity.examine(store)).id
    with backups.writing(target, id) as writer, Console(stderr=True).status("Saving") as status:
        saved = await saving.save(
            store, writer, lambda so_far: status.update(f"Saving: {so_far.events:,} events")
        )
        if await identity.examine(store, id) != (id, None) and id:
            raise SetupError("The store was emptied or restored meanwhile. Nothing was saved.")
        return saved


def _not_whole(saved: saving.Saved) -> str:
    return (
        f"{counted(saved.left_out, 'archived game')} could not be read, so this backup is not "
        f"whole. {saved.why_left_out}."
    )


async def _save_to(store: RedisClient, file: Path) -> saving.Saved:
    def check(new: Path) -> None:
        try:
            backup_files.require_nothing_lost(file, new)
        except SetupError as error:
            if not saved.left_out:
                raise
            detail = f"{_not_whole(saved)} {file} holds more. It is left as it is."
            raise SetupError(detail) from error

    with backup_files.target(file, check) as target:
        saved = await _save(store, target)
    if not saved.left_out:
        await last_backup.record(store)
    return saved


async def _save_daily(store: RedisClient, folder: Path, keep: int) -> saving.Saved:
    id = (await identity.examine(store)).id or await identity.adopt(store)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)  # noqa: ASYNC240
    except OSError as error:
        raise SetupError(f"Can't make {folder} ({error.strerror}). Nothing was saved.") from error
    losses: list[tuple[Path, Losses]] = []
    partial = rotation.partial_file(folder, id)

    def finished(new: Path) -> Path | None:
        losses.extend(rotation.make_way(folder, id, new, whole=not saved.left_out))
        return partial if saved.left_out else None

    with backup_files.target(rotation.todays_file(folder, id), finished) as target:
        saved = await _save(store, target)
    if saved.left_out:
        kept = "".join(f" {file} stays until you delete it." for file, _ in losses)
        raise SetupError(f"{_not_whole(saved)} The rest is in {partial}.{kept}")
    await last_backup.record(store)
    rotation.remove_old(folder, id, keep)
    if losses:
        raise SetupError(
            f"Today's backup is saved, but {backup_files.describe(*losses[0])} It stays until you "
            "delete it. See `deste restore --help`, and run `deste audit`."
        )
    return saved


def _id(context: click.Context, _: click.Parameter, given: str | None) -> str | None:
    if given is not None and not keys.is_id(given := given.strip().lower()):
        raise click.BadParameter(f"An id is {keys.ID_LENGTH} hex digits.", context)
    return given


@click.command()
@_FILE
@options.data
@options.redis
@click.option(
    "--game", metavar="ID", callback=_id, help="Only this game, if it is damaged or missing."
)
@click.option(
    "--player", metavar="ID", callback=_id, help="Only this player, if damaged or missing."
)
@click.option("--server-keys", is_flag=True, help="Only the server's keys, if they are damaged.")
@click.option(
    "--archived",
    is_flag=True,
    help="Only the finished games that are missing, or can't be read from the archive.",
)
def restore(
    file: Path,
    data: Path,
    redis: str | None,
    game: str | None,
    player: str | None,
    server_keys: bool,
    archived: bool = False,
) -> None:
    """Load a backup from FILE, or with - from standard input, and rebuild the projections.

    It never overwrites what is sound: the store must be empty, or known to have lost its data.
    """
    if (parts := sum(map(bool, (game, player, server_keys, archived)))) > 1:
        raise click.UsageError("Pass only one of --game, --player, --server-keys and --archived.")

    async def whole(source: IO[bytes]) -> Rebuilt:
        async with open_store(data, redis, new=True, whole=False) as store:
            with Console(stderr=True).status("Restoring") as status:
                done = await restoring.restore(store, source, status.update)
            wholeness.remember_id(None if redis else data, (await identity.examine(store)).id)
            await wholeness.warn_of_other_archives(store)
            return done

    async def part(source: IO[bytes]) -> tuple[str, repair.Repaired]:
        async with open_store(data, redis) as store:
            if game:
                return f"game {game}", await repair.repair_game(store, source, game)
            if archived:
                games, left = await repair_archived(store, source)
                return counted(games, "archived game"), left
            if player:
                return f"player {player}", await repair.repair_player(store, source, player)
            return "the server's keys", await repair.repair_keys(store, source)

    with backup_files.source(file) as source:
        left_out = restoring.check(source, game)
        made_at = backups.header_of(source).get("made_at")
        if parts:
            subject, done = uvloop.run(part(source))
        else:
            rebuilt = uvloop.run(whole(source))
            subject, done = (
                counted(rebuilt.games, "game"),
                repair.Repaired(rebuilt=rebuilt, lacking=left_out),
            )
    click.echo(f"Restored {subject}, as of {made_at}.")
    _report(done)


def _report(done: repair.Repaired) -> None:
    if done.later or done.dropped:
        click.echo(f"Of its later events, {done.later:,} are kept and {done.dropped:,} are lost.")
    if done.kept:
        click.echo(f"Its damaged events are kept in Redis, under {done.kept}.")
    if done.links_ended:
        click.echo("Its spectators' links are ended, since one may have been taken back.")
    for id in done.shorter:
        click.echo(f"The backup has more of game {id}. To replace it, pass --game {id}.")
    if done.rebuilt:
        report_damaged(done.rebuilt)
    if done.lacking:
        raise click.ClickException(
            f"This backup lacks {counted(done.lacking, 'archived game')}. If another has them, run "
            "`deste restore OTHER --archived`. If none has, `deste rebuild --accept-loss`."
        )
