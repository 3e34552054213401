"""Deste's own Redis: started, watched and stopped with the command that needs it.

It has no TCP port. Its socket and files lie in folders that only this user can enter.
"""

import asyncio
import ctypes
import fcntl
import hashlib
import os
import shutil
import signal
import socket
import stat
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO
from urllib.parse import quote

import structlog

from deste.cli.archive_options import FOLDER_IN_DATA
from deste.cli.redis_program import REPAIR_SCRIPT, path_with, redis_program
from deste.cli.wholeness import ID_FILE
from deste.errors import SetupError
from deste.tasks import in_background, run_forever

log = structlog.get_logger()

SETTINGS = {
    "appendonly": "yes",
    "appendfsync": "always",
    "aof-load-truncated": "no",
    "maxmemory-policy": "noeviction",
    "save": "",
    # Redis sets aside a whole node for each stream's tail. The default, 4 KB, is most of a game.
    "stream-node-max-bytes": "1024",
    # A player's lists stay in Redis for good, and take a third of the memory while they are packed.
    "zset-max-listpack-entries": "1024",
}
_MANIFEST = "appendonlydir/appendonly.aof.manifest"
_LONGEST_SOCKET_PATH = 100
_PR_SET_PDEATHSIG = 1
_WATCH_SECONDS = 0.2


class FolderInUse(SetupError):
    pass


class EmbeddedRedis:
    def __init__(self, data: Path) -> None:
        self._data = data.expanduser().resolve()
        self._folder = self._data / "redis"
        self._socket = self._folder / "redis.sock"
        if len(os.fsencode(self._socket)) > _LONGEST_SOCKET_PATH:
            name = hashlib.sha256(os.fsencode(self._folder)).hexdigest()[:16]
            self._socket = Path("/tmp", f"deste-{os.getuid()}", f"{name}.sock")
        self._output = self._folder / "redis.log"
        self._process: subprocess.Popen[bytes] | None = None
        self.url = f"unix://{quote(os.fsencode(self._socket))}"

    @asynccontextmanager
    async def running(self) -> AsyncIterator[str]:
        with self._open("deste.lock") as deste_lock, self._open("redis.lock") as redis_lock:
            if not _lock(deste_lock):
                raise FolderInUse(
                    f"Another deste is using {self._data}. Stop it, or pass another --data."
                )
            # Redis inherits this lock. If it is held, one has outlived a deste that was killed.
            while not _lock(redis_lock):
                self._send(b"SHUTDOWN")
                await asyncio.sleep(0.05)
            program = redis_program()
            try:
                await self._start(program, redis_lock)
                restart = partial(self._restart_if_stopped, program, redis_lock)
                async with in_background(run_forever("redis", restart, _WATCH_SECONDS)):
                    yield self.url
            finally:
                if self._process:
                    self._process.terminate()
                    self._process.wait()

    def _open(self, name: str) -> IO[str]:
        try:
            self._data.mkdir(parents=True, exist_ok=True)
            for folder in (self._folder, self._socket.parent):
                _make_private(folder)
            return (self._folder / name).open("w")
        except OSError as error:
            raise SetupError(
                f"Can't write to the data folder {self._data} ({error.strerror}). "
                "Pass --data with a folder that you can write to."
            ) from error

    def _spawn(self, command: list[str], lock: IO[str]) -> subprocess.Popen[bytes]:
        own = {"port": "0", "unixsocket": str(self._socket), "unixsocketperm": "600"}
        flags = [word for name, it in (SETTINGS | own).items() for word in (f"--{name}", it)]
        with self._output.open("wb") as output:
            return subprocess.Popen(
                [*command, *flags],
                cwd=self._folder,
                env=os.environ | path_with(command[-1]),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                # Ctrl-C must reach us first, so that requests in flight can finish.
                start_new_session=True,
                preexec_fn=_die_with_parent if sys.platform == "linux" else None,
            )

    async def _start(self, program: str, lock: IO[str]) -> None:
        """A repair reads the log once more, so it waits until Redis has refused to start.

        Without the manifest Redis would not refuse: it would write an empty log over the old one.
        """
        if (self._folder / _MANIFEST).exists():
            with suppress(SetupError):
                await self._run([program], lock)
                return
        await self._run(["/bin/sh", str(REPAIR_SCRIPT), program], lock)
        if (first := self._output.read_text(errors="replace").partition("\n")[0]).startswith("Cut"):
            log.warning("redis_log_cut", detail=first, folder=str(self._folder))

    async def _run(self, command: list[str], lock: IO[str]) -> None:
        self._process = self._spawn(command, lock)
        while self._send(b"PING") != b"+PONG\r\n":
            if self._process.poll() is not None:
                last = self._output.read_text(errors="replace").strip().rpartition("\n")[2]
                why = last.split(" # ")[-1] or "it could not say why: is the disk full?"
                raise SetupError(f"Redis didn't start in {self._folder} ({why}). See redis.log.")
            await asyncio.sleep(0.01)

    async def _restart_if_stopped(self, program: str, lock: IO[str]) -> None:
        if self._process and (status := self._process.poll()) is not None:
            log.error("redis_stopped", status=status)
            try:
                await self._start(program, lock)
            except (SetupError, OSError) as error:
                log.error("redis_not_restarted", why=str(error))
                await asyncio.sleep(2)

    def _send(self, command: bytes) -> bytes:
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(0.5)
            connection.connect(os.fsencode(self._socket))
            connection.sendall(command + b"\r\n")
            return connection.recv(64)
        return b""


@contextmanager
def readable_folder(data: Path, scratch: Path | None, redis: str | None) -> Iterator[Path]:
    """`data`, or a passing copy of it in `scratch` if its disk is too full for Redis to run."""
    data = data.expanduser()
    if redis or not (data / "redis" / _MANIFEST).exists() or _has_room(data / "redis"):
        yield data
        return
    with ExitStack() as stack:
        try:
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=scratch)))
            shutil.copytree(data / "redis" / "appendonlydir", copy / "redis" / "appendonlydir")
            if (data / ID_FILE).exists():
                shutil.copy(data / ID_FILE, copy)
            (copy / FOLDER_IN_DATA).symlink_to(data.absolute() / FOLDER_IN_DATA)
        except OSError as error:
            detail = f"The disk of {data} is full. Free some space, or save to another disk."
            raise SetupError(detail) from error
        yield copy


def _has_room(folder: Path) -> bool:
    """A trial write, since a quota or a read-only disk shows in no count of free space."""
    with suppress(OSError), tempfile.TemporaryFile(dir=folder) as trial:
        trial.write(os.urandom(1 << 20))
        trial.flush()
        return True
    return False


def _lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if found.st_uid != os.getuid():
        raise PermissionError(0, f"{folder} belongs to another user")
    if stat.S_ISDIR(found.st_mode) and found.st_mode & 0o077:
        folder.chmod(0o700)


def _die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
