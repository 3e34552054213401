"""Where a backup is written to and read from: a file or a pipe."""

import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import UnsupportedOperation
from pathlib import Path
from typing import IO

import click

from deste import disk
from deste.errors import SetupError
from deste.ops.backup import file as backups
from deste.ops.backup.losses import Losses, losses_since


def is_pipe(file: Path) -> bool:
    return str(file) == "-" or (file.exists() and not file.is_file())


@contextmanager
def target(file: Path, finished: Callable[[Path], Path | None]) -> Iterator[IO[bytes]]:
    """A file appears whole or not at all. `finished` gets it first, and may give another name."""
    try:
        if is_pipe(file):
            with click.open_file(str(file), "wb") as pipe:
                _require_private(pipe)
                yield pipe
                pipe.flush()
            return
        file = file.resolve()
        _require_backup_or_nothing(file)
        handle, name = tempfile.mkstemp(".part", f".{file.name}.", file.parent)
        try:
            with os.fdopen(handle, "wb") as part:
                yield part
                part.flush()
                os.fsync(handle)
            Path(name).replace(finished(Path(name)) or file)
            # Otherwise a power cut could undo the new name, yet not the removal of older backups.
            disk.sync(file.parent)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"Can't write {file} ({error.strerror}). Nothing was saved.") from error


def require_nothing_lost(old: Path, new: Path) -> None:
    if old.exists() and old.stat().st_size and (lost := losses_since(old, new)):
        raise SetupError(f"{describe(old, lost)} It is left as it is: name another file.")


def describe(old: Path, lost: Losses) -> str:
    examples = ", ".join(f"{kind} {id}" for kind, id in lost.examples)
    return (
        f"{old} holds what this store has lost or never had, in {lost.streams:,} of its streams "
        f"({examples})."
    )


@contextmanager
def source(file: Path) -> Iterator[IO[bytes]]:
    """A pipe is first copied to disk, since a backup is read twice."""
    if str(file) == "-" and sys.stdin.isatty():
        raise click.UsageError("Name a backup's file, or pipe one in.")
    try:
        with click.open_file(str(file), "rb") as given:
            if not is_pipe(file):
                yield given
                return
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(given, copy)
                yield copy
    except OSError as error:
        raise SetupError(f"Can't read {file} ({error.strerror}).") from error


def _require_private(pipe: IO[bytes]) -> None:
    """A shell makes the file for `> FILE` readable by everyone."""
    if pipe.isatty():
        raise SetupError("A backup is not written to a terminal. Name a file, or pipe it.")
    # A program that calls the command may have put a buffer in place of standard output.
    with suppress(UnsupportedOperation):
        if stat.S_ISREG(os.fstat(pipe.fileno()).st_mode):
            os.fchmod(pipe.fileno(), 0o600)


def _require_backup_or_nothing(file: Path) -> None:
    if file.exists() and file.stat().st_size:
        with file.open("rb") as old:
            try:
                backups.header_of(old)
            except backups.BadBackup as error:
                detail = f"{file} is there, and is no backup. Name another file."
                raise SetupError(detail) from error
