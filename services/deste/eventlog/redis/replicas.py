"""Holds replies back until replicas have on disk all that the master had when it gave them.

WAITAOF counts only its own connection's writes. So a marker is written first, after which it also
covers what was merely read: another process's move, or a repeated command found already stored.
It is sent on the connection that got the replies, since another might reach a new master.
"""

from collections.abc import Awaitable, Callable, Sequence
from itertools import count, islice
from typing import Any

from redis.exceptions import RedisError, ResponseError

from deste.eventlog import keys

_WAIT_MILLISECONDS = 1500
_CANDIDATES = 128
# Both writes are replicated, and nothing stays. A Redis at its memory limit can still be read.
_MARK = "#!lua flags=allow-oom\nredis.call('SET', KEYS[1], 1) return redis.call('DEL', KEYS[1])"

Exchange = Callable[[Sequence[tuple[Any, ...]]], Awaitable[list[Any]]]
"""Sends commands on one connection. Gives their replies, with Redis's refusals among them."""


class ReplicaWait:
    """For one master."""

    def __init__(self, replicas: int) -> None:
        self._replicas = replicas
        self._keys = (keys.unpartitioned("replicated", str(number)) for number in count())
        self._key = next(self._keys)

    async def confirmed(self, exchange: Exchange, commands: Sequence[Any]) -> list[Any]:
        """The commands' replies. If the replicas don't confirm them, errors take their place."""
        *replies, marked, _, stored = await exchange([*commands, *self._wait()])
        if isinstance(marked, ResponseError) and not isinstance(stored, ResponseError):
            await self._find_own_key(exchange)
            marked, _, stored = await exchange(self._wait())
        if refusal := next((it for it in (stored, marked) if isinstance(it, Exception)), None):
            why = f"Can't wait for replicas: {refusal}"
        elif stored[1] < self._replicas:
            why = f"{stored[1]} of the {self._replicas} replicas needed have the writes on disk"
        else:
            return replies
        # Redis's own refusals stay, since they redirect a command or ask for a script.
        return [it if isinstance(it, ResponseError) else RedisError(why) for it in replies]

    def _wait(self) -> list[tuple[Any, ...]]:
        """A replica answers the first wait before its fsync, and would report that up to a second
        later. The second wait asks it again."""
        wait = self._replicas, _WAIT_MILLISECONDS
        return [("EVAL", _MARK, 1, self._key), ("WAIT", *wait), ("WAITAOF", 0, *wait)]

    async def _find_own_key(self, exchange: Exchange) -> None:
        """A cluster's master can write only the keys of its own slots."""
        candidates = list(islice(self._keys, _CANDIDATES))
        replies = await exchange([("EXISTS", key) for key in candidates])
        own = (key for key, reply in zip(candidates, replies, strict=True) if reply == 0)
        self._key = next(own, self._key)
