"""`deste api`, `deste projector` and `deste bots`: one service each, in any number."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import click

from deste.cli import options
from deste.cli.connect import connected, warn_unless_durable
from deste.cli.running import run_until_stopped
from deste.forever import alongside
from deste.log.store import Store
from deste.metrics import published
from deste.settings import Settings


@click.command()
@options.serving
@options.required_redis
def api(host: str, port: int, workers: int, redis: str, **settings: Any) -> None:
    """Run the API and serve the app."""
    from deste.api.backend import Backend
    from deste.cli.http import address_of, listen, serve_http

    listening = listen(host, port)

    def ready() -> None:
        click.echo(f"The API is ready at {address_of(listening)}")

    async def serve(stop: asyncio.Event) -> None:
        async with connected(redis) as store:
            await warn_unless_durable(store)
            backend = Backend(store, Settings(**settings))
            await serve_http(backend, redis, listening, workers, stop, ready)

    run_until_stopped(serve)


@click.command()
@options.required_redis
@options.metrics
def projector(redis: str, metrics: tuple[str, int] | None) -> None:
    """Keep game states, lists and statistics up with the log."""
    from deste.projector.service import run_projector

    _run("The projector is ready", redis, metrics, run_projector)


@click.command()
@options.required_redis
@options.metrics
def bots(redis: str, metrics: tuple[str, int] | None) -> None:
    """Take the computer's turns, and keep the turn clocks."""
    from deste.bots.service import Worker

    _run("The bots are ready", redis, metrics, lambda store: Worker(store).run())


def _run(
    ready: str,
    redis: str,
    metrics: tuple[str, int] | None,
    service: Callable[[Store], Coroutine[Any, Any, None]],
) -> None:
    async def serve(stop: asyncio.Event) -> None:
        async with connected(redis) as store, published(metrics, store), alongside(service(store)):
            await warn_unless_durable(store)
            click.echo(ready)
            await stop.wait()

    run_until_stopped(serve)
