"""Refuses a store that is half restored or has lost data: at start, and while a service runs."""

from contextlib import suppress
from pathlib import Path

import click
import structlog

from deste.archive import data_folder
from deste.errors import SetupError, StoreUnavailable
from deste.eventlog import identity
from deste.eventlog.redis.client import RedisClient

log = structlog.get_logger()

ID_FILE = "store-id"
CHECK_SECONDS = 1

_WAY_OUT: dict[identity.Fault, str] = {
    "half_restored": "A restore into this store was not finished. Run `deste restore` again with "
    "the same file, or go on with what is there after `deste rebuild --accept-loss`.",
    "lost": "This store has lost some or all of its data. Put Redis's files back, or run `deste "
    "restore` with your latest backup, or go on without it after `deste rebuild --accept-loss`.",
}


def remembered_id(data: Path | None) -> str | None:
    """Kept beside Redis's folder, so that it outlasts the loss of that."""
    with suppress(FileNotFoundError):
        return (data.expanduser() / ID_FILE).read_text().strip() or None if data else None
    return None


def remember_id(data: Path | None, id: str | None) -> None:
    if data and id and id != remembered_id(data):
        with suppress(OSError):
            (data.expanduser() / ID_FILE).write_text(f"{id}\n")


async def require_whole(store: RedisClient, data: Path | None) -> None:
    """`data` is the folder of Deste's own Redis, if this is that."""
    if fault := (await identity.examine(store, remembered_id(data))).fault:
        raise SetupError(_WAY_OUT[fault])


async def warn_of_other_archives(store: RedisClient) -> None:
    for folder in await data_folder.unused(store):
        click.echo(
            f"{folder} is an archive that this store doesn't use. No erasure reaches it, so delete "
            "it once you need it no more.",
            err=True,
        )


class StoreGuard:
    """Makes every command of a service fail for as long as its store is not whole."""

    def __init__(self, store: RedisClient, data: Path | None) -> None:
        self._guarded, self._data = store, data
        self._store = RedisClient(store.servers)
        self._id = remembered_id(data)
        self._disconnects: int | None = None

    async def start(self) -> None:
        """A master that is down keeps no service from starting. The next check sees it."""
        with suppress(StoreUnavailable):
            await require_whole(self._store, self._data)
            await self.check()

    async def check(self) -> None:
        store = self._store
        id, fault = await identity.examine(store)
        disconnects = sum(node.disconnects for node in store.servers.masters().values())
        if id is None and fault is None:
            if self._id and disconnects != self._disconnects:
                # Written down, or the next process to start would take it for a new store.
                await identity.mark(store, self._id, "lost")
                id, fault = self._id, "lost"
            else:
                if self._id:
                    # Redis has been running throughout, so somebody has told it to.
                    log.warning("store_emptied", was=self._id)
                id = await identity.adopt(store)
        refusal = _WAY_OUT[fault] if fault else None
        if refusal and refusal != self._guarded.refusal:
            log.error("store_not_whole", why=refusal)
        self._guarded.refusal, self._disconnects = refusal, disconnects
        if not fault and id != self._id:
            self._id = id
            remember_id(self._data, id)
