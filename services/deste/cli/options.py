"""Flags that several commands share. Each flag also has a DESTE_* variable."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import available_timezones

import click
import platformdirs

from deste.api.settings import Settings
from deste.cli import archive_options

F = TypeVar("F", bound=Callable[..., Any])

data = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    default=lambda: platformdirs.user_data_path("deste", appauthor=False),
    show_default="your data folder",
    help="Where Deste's own Redis keeps its files.",
)
wait_replicas = click.option(
    "--wait-replicas",
    type=click.IntRange(0, 15),
    metavar="N",
    default=0,
    help="Answer, and show a move, only once this many replicas of --redis have it on disk.",
)


def redis(f: F) -> F:
    option = click.option(
        "--redis", metavar="URL", help="Use this Redis or Redis Cluster, not --data."
    )
    return option(archive_options.url(f))


def required_redis(f: F) -> F:
    option = click.option(
        "--redis", metavar="URL", required=True, help="The Redis or Redis Cluster."
    )
    return option(archive_options.url(f))


def _address(
    context: click.Context, _: click.Parameter, given: str | None
) -> tuple[str, int] | None:
    if not given:
        return None
    host, _colon, port = given.rpartition(":")
    if not (port.isascii() and port.isdigit() and 0 < int(port) < 65_000):
        raise click.BadParameter("It takes a port, such as 9100, or HOST:PORT.", context)
    return host.strip("[]") or "127.0.0.1", int(port)


metrics = click.option(
    "--metrics",
    metavar="[HOST:]PORT",
    callback=_address,
    help="Serve Prometheus metrics here, on 127.0.0.1 by default. Workers take the next ports.",
)


def _time_zone(context: click.Context, _: click.Parameter, given: str) -> str:
    if given != Settings().time_zone and given not in available_timezones():
        raise click.BadParameter("It takes an IANA time zone, such as Europe/Istanbul.", context)
    return given


def serving(command: F) -> F:
    """The flags of a command that serves HTTP. Beyond the first three, they are `Settings`."""
    for option in reversed(
        (
            click.option("--host", default="127.0.0.1", help="The address to listen on."),
            click.option("--port", type=click.IntRange(0, 65535), default=8000, help="The port."),
            click.option(
                "--workers", type=click.IntRange(1, 256), default=1, help="API processes."
            ),
            click.option(
                "--rate-limit",
                type=click.BOOL,
                metavar="on|off",
                default="on",
                help="`off` lifts the limits on rates, open games and listeners, for load tests.",
            ),
            click.option(
                "--trust-proxy",
                metavar="ADDRESSES",
                default=Settings().trust_proxy,
                help="Addresses or networks whose X-Forwarded-For is believed, joined by commas.",
            ),
            click.option("--name", default=Settings().name, help="What this server calls itself."),
            click.option("--contact", help="How players can reach you: an email or web address."),
            click.option(
                "--time-zone",
                metavar="ZONE",
                default=Settings().time_zone,
                callback=_time_zone,
                help="The daily deal changes at midnight in this zone, such as Europe/Istanbul.",
            ),
            metrics,
        )
    ):
        command = option(command)
    return command
