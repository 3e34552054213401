"""`deste serve`: everything, for one machine."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import click

from deste.api.services import Services
from deste.api.settings import Settings
from deste.cli import archive_options, options
from deste.cli.connect import guarded, warn_unless_durable
from deste.cli.daily_backups import run_daily_backups
from deste.cli.embedded import EmbeddedRedis
from deste.cli.http import address_of, listen, serve_http
from deste.cli.running import run_until_stopped, say
from deste.errors import SetupError
from deste.ops.archiving import Policy, run_archiver
from deste.ops.backup import rotation
from deste.tasks import in_background
from deste.workers.bots.service import Worker
from deste.workers.projector.service import run_projector


@click.command()
@options.serving
@options.data
@options.redis
@options.wait_replicas
@archive_options.policy
@click.option("--lan", is_flag=True, help="Serve the local network, and print a QR code.")
@click.option(
    "--keep-backups",
    type=click.IntRange(0),
    metavar="N",
    default=3,
    help="Daily backups to keep in `backups` in --data. 0 makes none.",
)
def serve(
    host: str,
    port: int,
    workers: int,
    data: Path,
    redis: str | None,
    lan: bool,
    wait_replicas: int,
    keep_backups: int,
    archive_after: float = archive_options.DEFAULT_DAYS,
    archive_above: int | None = None,
    **settings: Any,
) -> None:
    """Run everything: the app, API, projector, bots and Redis."""
    if wait_replicas and not redis:
        raise SetupError("Deste's own Redis has no replicas. --wait-replicas needs --redis URL.")
    if lan and host == "127.0.0.1":
        host = "0.0.0.0"
    listening = listen(host, port)

    def ready() -> None:
        say(f"Deste is ready at {address_of(listening)}")
        if lan:
            _print_lan_address(host, listening.getsockname()[1])

    async def everything(stop: asyncio.Event) -> None:
        async with AsyncExitStack() as stack:
            url = redis or await stack.enter_async_context(EmbeddedRedis(data).running())
            store = await stack.enter_async_context(
                guarded(url, wait_replicas, None if redis else data)
            )
            await warn_unless_durable(store)
            services = Services(store, Settings(**settings))
            backups = run_daily_backups(store, url, rotation.folder_in(data), keep_backups)
            async with in_background(
                run_archiver(store, Policy(archive_after, archive_above)),
                backups,
                run_projector(store),
                Worker(store, services.handler).run(),
            ):
                await serve_http(services, url, listening, workers, stop, ready)

    run_until_stopped(everything)


def _print_lan_address(host: str, port: int) -> None:
    from deste.cli.lan import lan_host, print_qr_code

    found = lan_host() if host == "0.0.0.0" else host
    if found is None:
        click.echo(
            "This machine seems to be on no network. Join one, or pass its address as --host."
        )
    print_qr_code(f"http://{found or '127.0.0.1'}:{port}")
