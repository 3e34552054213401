"""The backup that `deste serve` makes each day, in a process of its own so that no move waits."""

import asyncio
import os
import signal
import sys
from functools import partial
from pathlib import Path

import structlog

from deste.archive import location
from deste.eventlog import identity, keys
from deste.eventlog.redis.client import RedisClient
from deste.ops.backup import rotation
from deste.tasks import run_forever

log = structlog.get_logger()

_CHECK_SECONDS = 30
_RETRY_SECONDS = 3600


async def run_daily_backups(store: RedisClient, url: str, folder: Path, keep: int) -> None:
    if keep:
        await run_forever("backups", partial(_step, store, url, folder, keep), _CHECK_SECONDS)


async def _step(store: RedisClient, url: str, folder: Path, keep: int) -> None:
    id = (await identity.examine(store)).id
    if id is None or rotation.todays_file(folder, id).exists() or not await _has_players(store):
        return
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "deste", "backup", "--keep", str(keep), "--", folder),
        # Not among the arguments, where other users could read its password.
        env=os.environ | {"DESTE_REDIS": url, "DESTE_ARCHIVE": await location.url_of(store) or ""},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        said = (await process.communicate())[0].decode(errors="replace").strip()
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGINT)
    if process.returncode:
        log.error("backup_failed", folder=str(folder), why=said[-1000:])
        await asyncio.sleep(_RETRY_SECONDS)
    else:
        log.info("backup_made", folder=str(folder), detail=said)


async def _has_players(store: RedisClient) -> bool:
    async for _ in store.scan(keys.every("player")):
        return True
    return False
