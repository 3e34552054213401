"""The flags that say where the archive is, and when games go there."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

DEFAULT_DAYS = 30
FOLDER_IN_DATA = "archive"

_GIVEN = "deste.archive"
_BUCKET = re.compile(r"s3://[a-z0-9][a-z0-9.-]*(/[\w.=-]+)*/?")
_SIZE = re.compile(r"([0-9]{1,15}(?:\.[0-9]+)?) ?(?:([kmgt])(i?))?b?", re.IGNORECASE)


class Days(click.FloatRange):
    name = "days"

    def __init__(self) -> None:
        super().__init__(0, 36_500)

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        if math.isnan(days := float(super().convert(value, param, ctx))):
            self.fail("It takes a number of days.", param, ctx)
        return days


def given_url() -> str | None:
    """The running command's --archive."""
    context = click.get_current_context(silent=True)
    return context.meta.get(_GIVEN) if context else None


def _remember(context: click.Context, _: click.Parameter, given: str | None) -> None:
    if not given:
        return
    if _BUCKET.fullmatch(given):
        context.meta[_GIVEN] = given.rstrip("/")
    elif "://" in (folder := given.removeprefix("file://")):
        raise click.BadParameter(
            "It takes a folder, or s3://BUCKET/PREFIX with the keys in AWS_ACCESS_KEY_ID and "
            "AWS_SECRET_ACCESS_KEY."
        )
    else:
        context.meta[_GIVEN] = str(Path(folder).expanduser().absolute())


def _size(context: click.Context, _: click.Parameter, given: str | None) -> int | None:
    if not given:
        return None
    # Such as 2, which is more likely to mean gigabytes than bytes.
    lacks_unit = re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", given.strip())
    if not lacks_unit and (size := _SIZE.fullmatch(given.strip())):
        power = " kmgt".index((size[2] or " ").lower())
        if level := int(float(size[1]) * (1024 if size[3] else 1000) ** power):
            return level
    raise click.BadParameter("It takes a size, such as 500MB or 2GB.", context)


# Every command that opens a store has it, and `connected` reads it, so none need pass it on.
url = click.option(
    "--archive",
    metavar="URL",
    expose_value=False,
    callback=_remember,
    show_default="where the store's is, or `archive` in --data",
    help="Where old games go: a folder, or s3://BUCKET/PREFIX.",
)


def policy(command: F) -> F:
    after = click.option(
        "--archive-after",
        type=Days(),
        default=DEFAULT_DAYS,
        help="Archive a game this many days after its end.",
    )
    above = click.option(
        "--archive-above",
        metavar="SIZE",
        callback=_size,
        help="Archive the oldest games sooner while Redis uses more than this, such as 2GB.",
    )
    return after(above(command))
