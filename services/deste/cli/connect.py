"""From --data or --redis to an open store, or to one line that says what is wrong."""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import structlog
from redis.exceptions import NoPermissionError

from deste.cli import archive_options
from deste.cli.embedded import SETTINGS, EmbeddedRedis, FolderInUse
from deste.cli.redis_program import OLDEST
from deste.cli.wholeness import CHECK_SECONDS, StoreGuard, remembered_id, require_whole
from deste.errors import SetupError, StoreUnavailable
from deste.eventlog import permissions
from deste.eventlog.redis.client import RedisClient
from deste.tasks import in_background, run_forever

log = structlog.get_logger()

_DURABLE = {
    name: SETTINGS[name]
    for name in ("appendonly", "appendfsync", "aof-load-truncated", "maxmemory-policy")
}


@asynccontextmanager
async def connected(url: str, wait_replicas: int = 0) -> AsyncIterator[RedisClient]:
    shown = re.sub(r"//.*@", "//…@", url.partition("?")[0])
    try:
        store = await RedisClient.open(url, wait_replicas)
    except ValueError as error:
        raise SetupError(
            f"--redis takes an address such as redis://host:6379, not {shown}."
        ) from error
    except StoreUnavailable as error:
        raise SetupError(
            f"Can't reach Redis at {shown} ({error.why.rstrip('.')}). Start it, or correct --redis."
        ) from error
    store.archive_url = archive_options.given_url()
    try:
        version = tuple(map(int, re.findall(rb"\d+", store.about)[:2]))
        if version < (OLDEST, 0):
            raise SetupError(f"The Redis at {shown} is too old. Use version {OLDEST} or later.")
        if wait_replicas and version < (7, 2):
            raise SetupError(f"--wait-replicas needs Redis 7.2 or later, and {shown} is older.")
        await _require_permissions(store, shown)
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def guarded(
    url: str, wait_replicas: int = 0, data: Path | None = None, archive: str | None = None
) -> AsyncIterator[RedisClient]:
    """For a service, which must never work on a store that is not whole."""
    async with connected(url, wait_replicas) as store:
        store.archive_url = archive or store.archive_url
        store.archive_in_data = _archive_in(data)
        guard = StoreGuard(store, data)
        await guard.start()
        async with in_background(run_forever("store", guard.check, CHECK_SECONDS)):
            yield store


@asynccontextmanager
async def open_store(
    data: Path, redis: str | None, *, new: bool = False, whole: bool = True, wait_replicas: int = 0
) -> AsyncIterator[RedisClient]:
    """For a command that ends. It shares the Redis of a `deste serve` that is using `data`.

    Unless `new`, a folder with no data in it is an error. With `whole`, so is a store that isn't.
    """
    async with AsyncExitStack() as stack:
        own = data if redis is None else None
        if redis is None:
            if not new and not _has_been_used(data):
                raise SetupError(f"{data} holds no Deste data. Check --data, or pass --redis URL.")
            embedded = EmbeddedRedis(data)
            try:
                redis = await stack.enter_async_context(embedded.running())
            except FolderInUse:
                redis = embedded.url
        store = await stack.enter_async_context(connected(redis, wait_replicas))
        store.archive_in_data = _archive_in(own)
        if whole:
            await require_whole(store, own)
        yield store


def _has_been_used(data: Path) -> bool:
    return (data.expanduser() / "redis").is_dir() or remembered_id(data) is not None


def _archive_in(data: Path | None) -> str | None:
    return str(data.expanduser().resolve() / archive_options.FOLDER_IN_DATA) if data else None


async def _require_permissions(store: RedisClient, shown: str) -> None:
    try:
        denied = await permissions.denied_commands(store)
    except StoreUnavailable as error:
        # A master that is down keeps no service from starting.
        denied = ["scripts on its keys"] if isinstance(error.__cause__, NoPermissionError) else []
    if denied:
        raise SetupError(
            f"The Redis user at {shown} may not run {', '.join(denied)}. "
            f"Give it: {permissions.NEEDED}"
        )


async def warn_unless_durable(store: RedisClient) -> None:
    try:
        settings = await store.ask_masters("CONFIG", "GET", *_DURABLE)
    except StoreUnavailable:
        log.warning("redis_settings_unknown", needed=_DURABLE)
        return
    for found in settings:
        for name, value in zip(found[::2], found[1::2], strict=True):
            if value.decode() != (needed := _DURABLE[name.decode()]):
                risk = "a move that was acknowledged can be lost"
                setting = f"{name.decode()} {value.decode()}"
                log.warning("redis_not_durable", setting=setting, needed=needed, risk=risk)
