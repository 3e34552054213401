"""`deste backup` and `deste restore`."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click
import uvloop
from rich.console import Console

from deste.cli import options
from deste.cli.connect import open_store
from deste.cli.rebuild import report_damaged
from deste.errors import SetupError
from deste.ops.backup import file as backups
from deste.ops.backup import restoring, saving
from deste.ops.rebuild import Rebuilt
from deste.records.words import counted

_FILE = click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))


@click.command()
@_FILE
@options.data
@options.redis
def backup(file: Path, data: Path, redis: str | None) -> None:
    """Save the whole log to FILE, or with - to standard output. People may play meanwhile.

    The file holds the hidden cards of games in play, so keep it private.
    """

    async def run() -> saving.Saved:
        async with open_store(data, redis) as store:
            with (
                _target(file) as target,
                backups.writing(target) as writer,
                Console(stderr=True).status("Saving") as status,
            ):
                return await saving.save(
                    store, writer, lambda so_far: status.update(f"Saving: {so_far.events:,} events")
                )

    saved = uvloop.run(run())
    games, players = (counted(saved.streams[kind], kind) for kind in ("game", "player"))
    click.echo(f"Saved {games} and {players}: {counted(saved.events, 'event')}.", err=_piped(file))
    if saved.skipped:
        raise click.ClickException(f"Left out, being no streams: {', '.join(saved.skipped[:20])}")


@click.command()
@_FILE
@options.data
@options.redis
@click.option("--game", metavar="ID", help="Only this game, in place of a damaged or missing one.")
def restore(file: Path, data: Path, redis: str | None, game: str | None) -> None:
    """Load a backup from FILE, or with - from standard input, and rebuild the projections.

    It never overwrites: there must be no players or games yet.
    """

    async def run(source: IO[bytes]) -> tuple[Rebuilt, str | None]:
        async with open_store(data, redis, new=not game) as store:
            with Console(stderr=True).status("Restoring") as status:
                if game:
                    return await restoring.restore_game(store, source, game)
                return await restoring.restore(store, source, status.update), None

    with _source(file) as source:
        restoring.check(source, game)
        made_at = backups.header_of(source).get("made_at")
        done, kept = uvloop.run(run(source))
    click.echo(
        f"Restored {f'game {game}' if game else counted(done.games, 'game')}, as of {made_at}."
    )
    if kept:
        click.echo(f"Its damaged events are kept in Redis, under {kept}.")
    report_damaged(done)


def _piped(file: Path) -> bool:
    return str(file) == "-" or (file.exists() and not file.is_file())


@contextmanager
def _target(file: Path) -> Iterator[IO[bytes]]:
    """A file appears whole or not at all, and takes the place of nothing but an older backup."""
    try:
        if _piped(file):
            with click.open_file(str(file), "wb") as pipe:
                if pipe.isatty():
                    raise SetupError(
                        "A backup is no sight for a terminal. Name a file, or pipe it."
                    )
                yield pipe
                pipe.flush()
            return
        file = file.resolve()
        _require_replaceable(file)
        handle, name = tempfile.mkstemp(".part", f".{file.name}.", file.parent)
        try:
            with os.fdopen(handle, "wb") as part:
                yield part
                part.flush()
                os.fsync(handle)
            Path(name).replace(file)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"Can't write {file} ({error.strerror}). Nothing was saved.") from error


def _require_replaceable(file: Path) -> None:
    if file.exists() and file.stat().st_size:
        with file.open("rb") as old:
            try:
                backups.header_of(old)
            except backups.BadBackup as error:
                raise SetupError(
                    f"{file} is there, and is no backup. Name another file."
                ) from error


@contextmanager
def _source(file: Path) -> Iterator[IO[bytes]]:
    """A pipe is first copied to disk, since a backup is read twice."""
    if str(file) == "-" and sys.stdin.isatty():
        raise click.UsageError("Name a backup's file, or pipe one in.")
    try:
        with click.open_file(str(file), "rb") as given:
            if not _piped(file):
                yield given
                return
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(given, copy)
                yield copy
    except OSError as error:
        raise SetupError(f"Can't read {file} ({error.strerror}).") from error
