"""One connection to one Redis, on which the commands of all tasks are sent in batches."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import hiredis
from redis.exceptions import RedisError, ResponseError

from deste.errors import StoreUnavailable
from deste.eventlog.redis.replicas import ReplicaWait

Argument = str | bytes | int
Command = tuple[Argument, ...]

TIMEOUT_SECONDS = 4.0
"""Seconds before a Redis that doesn't answer counts as unavailable."""

_BATCH = 1000
# redis-py checks each argument in Python first, which costs more than the packing.
_pack: Callable[[Any], bytes] = hiredis.pack_command


@contextmanager
def unavailable_on_failure() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        raise StoreUnavailable(str(error) or type(error).__name__) from error


class Pipeline:
    """Never sends a command twice. Every failure is a StoreUnavailable, caused by Redis's error."""

    def __init__(self, connection: Any, wait: ReplicaWait | None = None) -> None:
        self._connection = connection
        self._wait = wait
        self.disconnects = 0
        self._queue: list[tuple[Command, asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None

    def call(self, command: Command) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        reply = loop.create_future()
        self._queue.append((command, reply))
        if self._sender is None:
            self._sender = loop.create_task(self._send())
        return reply

    async def close(self) -> None:
        if self._sender:
            await asyncio.wait([self._sender])
        await self._connection.disconnect(nowait=True)

    async def _send(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue[:_BATCH], self._queue[_BATCH:]
                replies: Sequence[Any]
                try:
                    async with asyncio.timeout(TIMEOUT_SECONDS):
                        commands = [command for command, _ in batch]
                        replies = await exchange(self._connection, commands, self._wait)
                except Exception as error:
                    self.disconnects += 1
                    # Those in the queue would only wait as long again.
                    batch, self._queue = batch + self._queue, []
                    replies = [error] * len(batch)
                for (_, waiter), reply in zip(batch, replies, strict=True):
                    if not waiter.done():
                        _settle(waiter, reply)
        finally:
            self._sender = None


async def exchange(
    connection: Any, commands: Sequence[Command], wait: ReplicaWait | None = None
) -> list[Any]:
    """Skips redis-py's pipeline, whose bookkeeping costs more than the round trip."""
    if wait:
        return await wait.confirmed(partial(exchange, connection), commands)
    replies = []
    try:
        packed = b"".join(map(_pack, commands))
        await connection.send_packed_command(packed, check_health=False)
        for _ in commands:
            try:
                replies.append(await connection.read_response())
            except ResponseError as refusal:
                replies.append(refusal)
    except BaseException:
        await connection.disconnect(nowait=True)
        raise
    return replies


def _settle(waiter: asyncio.Future[Any], reply: Any) -> None:
    if isinstance(reply, Exception):
        unavailable = StoreUnavailable(str(reply) or type(reply).__name__)
        unavailable.__cause__ = reply
        waiter.set_exception(unavailable)
    else:
        waiter.set_result(reply)
