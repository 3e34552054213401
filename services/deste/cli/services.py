"""`deste api`, `deste projector` and `deste bots`: one service each, in any number."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import click

from deste.api.settings import Settings
from deste.cli import archive_options, options
from deste.cli.connect import guarded, warn_unless_durable
from deste.cli.running import run_until_stopped, say
from deste.eventlog.redis.client import RedisClient
from deste.ops.metrics import published
from deste.tasks import in_background


@click.command()
@options.serving
@options.required_redis
@options.wait_replicas
def api(
    host: str, port: int, workers: int, redis: str, wait_replicas: int, **settings: Any
) -> None:
    """Run the API and serve the app."""
    from deste.api.services import Services
    from deste.cli.http import address_of, listen, serve_http

    listening = listen(host, port)

    def ready() -> None:
        say(f"The API is ready at {address_of(listening)}")

    async def serve(stop: asyncio.Event) -> None:
        async with guarded(redis, wait_replicas) as store:
            await warn_unless_durable(store)
            services = Services(store, Settings(**settings))
            await serve_http(services, redis, listening, workers, stop, ready)

    run_until_stopped(serve)


@click.command()
@options.required_redis
@options.wait_replicas
@options.metrics
@archive_options.policy
def projector(
    redis: str,
    wait_replicas: int,
    metrics: tuple[str, int] | None,
    archive_after: float = archive_options.DEFAULT_DAYS,
    archive_above: int | None = None,
) -> None:
    """Keep game states, lists and statistics up with the log, and archive old games."""
    from deste.ops.archiving import Policy, run_archiver
    from deste.workers.projector.service import run_projector

    async def service(store: RedisClient) -> None:
        policy = Policy(archive_after, archive_above)
        await asyncio.gather(run_projector(store), run_archiver(store, policy))

    _run("The projector is ready", redis, wait_replicas, metrics, service)


@click.command()
@options.required_redis
@options.wait_replicas
@options.metrics
def bots(redis: str, wait_replicas: int, metrics: tuple[str, int] | None) -> None:
    """Take the computer's turns, and keep the turn clocks."""
    from deste.workers.bots.service import Worker

    _run("The bots are ready", redis, wait_replicas, metrics, lambda store: Worker(store).run())


def _run(
    ready: str,
    redis: str,
    wait_replicas: int,
    metrics: tuple[str, int] | None,
    service: Callable[[RedisClient], Coroutine[Any, Any, None]],
) -> None:
    async def serve(stop: asyncio.Event) -> None:
        async with (
            guarded(redis, wait_replicas) as store,
            published(metrics, store),
            in_background(service(store)),
        ):
            await warn_unless_durable(store)
            say(ready)
            await stop.wait()

    run_until_stopped(serve)
