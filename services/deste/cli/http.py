"""Listens on a port, and serves it from one API process or several."""

import asyncio
import errno
import multiprocessing
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from multiprocessing.process import BaseProcess

import structlog
from msgspec.structs import replace

from deste.api.server import run_api
from deste.api.services import Services
from deste.api.settings import Settings
from deste.cli.connect import guarded
from deste.cli.running import run_until_stopped
from deste.errors import SetupError
from deste.eventlog.redis.client import RedisClient
from deste.tasks import in_background

log = structlog.get_logger()

_TCP_TIMEOUT_MILLISECONDS = 30_000

_Connect = Callable[[], AbstractAsyncContextManager[RedisClient]]


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, TypeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                detail = f"Port {port} is in use. Stop what is using it, or pass another --port."
            case errno.EACCES:
                detail = f"You may not listen on port {port}. Pass a --port above 1023."
            case _:
                detail = f"{host} is not an address of this machine. Pass another --host."
        raise SetupError(detail) from error
    # Otherwise a phone that has lost its network counts as connected for a quarter of an hour.
    if option := getattr(socket, "TCP_USER_TIMEOUT", None):
        listening.setsockopt(socket.IPPROTO_TCP, option, _TCP_TIMEOUT_MILLISECONDS)
    return listening


def address_of(listening: socket.socket) -> str:
    host, port = listening.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


async def serve_http(
    services: Services,
    redis: str,
    listening: socket.socket,
    workers: int,
    stop: asyncio.Event,
    ready: Callable[[], None],
) -> None:
    """This process is the first of the `workers`."""
    store = services.store
    connect = partial(guarded, redis, store.servers.wait_replicas, archive=store.archive_url)
    others = [
        _supervise_worker(connect, _for_worker(services.settings, number), listening.dup())
        for number in range(1, workers)
    ]
    async with in_background(*others):
        await run_api(services, listening, stop, ready)


def _for_worker(settings: Settings, number: int) -> Settings:
    if settings.metrics is None:
        return settings
    host, port = settings.metrics
    return replace(settings, metrics=(host, port + number))


async def _supervise_worker(
    connect: _Connect, settings: Settings, listening: socket.socket
) -> None:
    context = multiprocessing.get_context("spawn")
    while True:
        worker = context.Process(target=_work, args=(connect, settings, listening))
        worker.start()
        try:
            await _exit_of(worker)
        finally:
            worker.terminate()
            worker.join()
        await asyncio.sleep(1)
        log.error("api_worker_stopped", status=worker.exitcode)


def _work(connect: _Connect, settings: Settings, listening: socket.socket) -> None:
    async def serve(stop: asyncio.Event) -> None:
        async def stop_with_parent() -> None:
            if parent := multiprocessing.parent_process():
                await _exit_of(parent)
                stop.set()

        async with connect() as store, in_background(stop_with_parent()):
            await run_api(Services(store, settings), listening, stop, ready=lambda: None)

    try:
        run_until_stopped(serve)
    except SetupError as error:
        raise SystemExit(error.detail) from error


async def _exit_of(process: BaseProcess) -> None:
    loop, gone = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(process.sentinel, gone.set)
    try:
        await gone.wait()
    finally:
        loop.remove_reader(process.sentinel)
