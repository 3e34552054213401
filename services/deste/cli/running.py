"""What a long-running command needs: logs, a loop, and a way to be stopped."""

import asyncio
import logging
import os
import resource
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TextIO, TypeVar, cast

import click
import structlog
import uvloop

from deste.ops.metrics import count_log_line

T = TypeVar("T")


def run_until_stopped(service: Callable[[asyncio.Event], Awaitable[None]]) -> None:
    """The event is set on SIGINT or SIGTERM."""

    async def main() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await service(stop)

    set_up_logs()
    allow_many_files()
    uvloop.run(main())


def run_to_end(work: Awaitable[T]) -> T:
    """SIGTERM stops it as Ctrl-C does, so that it cleans up."""

    async def main() -> T:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        if task is None or threading.current_thread() is not threading.main_thread():
            return await work
        loop.add_signal_handler(signal.SIGTERM, task.cancel)
        try:
            return await work
        finally:
            loop.remove_signal_handler(signal.SIGTERM)

    try:
        return uvloop.run(main())
    except asyncio.CancelledError:
        raise click.Abort from None


class _StandardError:
    """Drops a line that can't be written, so that a full disk or a closed pipe stops no work."""

    def write(self, text: str) -> None:
        with suppress(OSError):
            os.write(2, text.encode(errors="backslashreplace"))

    def flush(self) -> None:
        pass


def say(text: str) -> None:
    """Prints a line if it can, so that a service starts even when its output's disk is full."""
    with suppress(OSError):
        os.write(1, f"{text}\n".encode())


def set_up_logs() -> None:
    """JSON lines, or plain ones on a terminal. Tracebacks omit variables, which hold secrets."""
    render: structlog.typing.Processor = structlog.processors.JSONRenderer()
    if sys.stderr.isatty():
        render = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    steps: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
        structlog.processors.format_exc_info,
    ]
    output = cast(TextIO, _StandardError())
    structlog.configure(
        [count_log_line, *steps, render], logger_factory=structlog.WriteLoggerFactory(output)
    )
    libraries = logging.StreamHandler(output)
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(render, foreign_pre_chain=steps))
    logging.basicConfig(handlers=[libraries], level=logging.WARNING)


def allow_many_files() -> None:
    """Each listener is a socket, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 1 << 20)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
