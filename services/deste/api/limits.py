"""Limits on rates and listeners. They are counted in Redis, so they hold across processes.

Those for an address leave room for a school of a thousand behind it.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from deste.errors import StoreUnavailable, TooMany
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script


class Rate(NamedTuple):
    """`most` in each window. A process takes `lease` at a time, to spare trips to Redis.

    `name` is part of the Redis key. `label` stands in for it in the error message.
    """

    name: str
    most: int
    seconds: int
    lease: int = 1
    label: str = ""


REQUESTS = Rate("requests", 3_000, 60, lease=50)
ADDRESS_REQUESTS = Rate(
    "address_requests", 120_000, 60, lease=200, label="requests from your network"
)
NEW_PLAYERS = Rate("new_players", 3_000, 3600, label="new players from your network")
NEW_GAMES = Rate("new_games", 1_000, 3600, label="new games")
DEALS = Rate("deals", 2_000, 86_400, label="games in one day")
"""Bounds what a player can have stored. A match is charged for its longest length at once."""
ADDRESS_DEALS = Rate("address_deals", 100_000, 86_400, label="games from your network in one day")
ACCOUNT_CHANGES = Rate("account_changes", 120, 3600, label="changes to your player")
SHARES = Rate("shares", 600, 3600, label="shared games")
REACTIONS = Rate("reactions", 6, 15)
HINTS = Rate("hints", 60, 60)
ADDRESS_HINTS = Rate("address_hints", 1_200, 60, label="hints from your network")
REVIEWS = Rate("reviews", 60, 3600)
ADDRESS_REVIEWS = Rate("address_reviews", 2_000, 3600, label="reviews from your network")
WRONG_CODES = Rate("wrong_codes", 10, 60, label="wrong codes")
ADDRESS_WRONG_CODES = Rate("address_wrong_codes", 60, 60, label="wrong codes from your network")
SOCKET_FRAMES = Rate("frames", 500, 10)
"""Counted by each socket for itself, also when the other limits are off."""

PING_SECONDS = 30
PONG_SECONDS = 20
HEAD_BYTES = 64 * 1024
BODY_BYTES = 16 * 1024
OPEN_GAMES = 200
LISTENERS = 30
ADDRESS_LISTENERS = 4_000

# `LT` sets an expiry where there is none, and shortens one that a clock set back has stretched.
_SPEND = Script("""
local spent = redis.call('INCRBY', KEYS[1], ARGV[1])
redis.call('EXPIRE', KEYS[1], ARGV[2], 'LT')
return {spent, redis.call('TTL', KEYS[1])}
""")
_LISTEN = Script("""
if redis.call('HINCRBY', KEYS[1], ARGV[1], ARGV[2]) <= 0 then
  redis.call('HDEL', KEYS[1], ARGV[1])
end
redis.call('EXPIRE', KEYS[1], 3600)
return redis.call('HGETALL', KEYS[1])
""")
_MAX_LEASES = 100_000


class Limits:
    def __init__(self, store: RedisClient, *, enforced: bool) -> None:
        self.enforced = enforced
        self._store = store
        self._process = secrets.token_hex(6)
        self._leases: dict[tuple[str, str], tuple[int, float]] = {}

    async def spend(self, rate: Rate, who: str) -> None:
        if not self.enforced:
            return
        left, until = self._leases.get((rate.name, who), (0, 0))
        if left and time.monotonic() < until:
            self._leases[rate.name, who] = (left - 1, until)
            return
        spent, wait = await self._store.run(_SPEND, [_key(rate, who)], rate.lease, rate.seconds)
        granted = rate.lease - max(spent - rate.most, 0)
        if granted <= 0:
            raise _too_many(rate, wait)
        if granted > 1:
            if len(self._leases) >= _MAX_LEASES:
                self._leases.clear()
            # Requests that ran out together each took a lease.
            left, until = self._leases.get((rate.name, who), (0, 0))
            kept = left if time.monotonic() < until else 0
            self._leases[rate.name, who] = (kept + granted - 1, time.monotonic() + wait)

    async def spend_deals(self, address: str, player: str, deals: int) -> None:
        for rate, who in ((DEALS, player), (ADDRESS_DEALS, address)) if self.enforced else ():
            spent, wait = await self._store.run(_SPEND, [_key(rate, who)], deals, rate.seconds)
            if spent > rate.most:
                await self._store.run(_SPEND, [_key(rate, who)], -deals, rate.seconds)
                raise _too_many(rate, wait)

    @asynccontextmanager
    async def code_attempt(self, address: str, player: str | None) -> AsyncIterator[None]:
        """Charges before the code is tried, so that guesses can't race, and refunds a right one."""
        charges = [(WRONG_CODES, player)] if player else []
        charges.append((ADDRESS_WRONG_CODES, address))
        for rate, who in charges:
            await self.spend(rate, who)
        yield
        if self.enforced:
            await asyncio.gather(
                *(self._store.run(_SPEND, [_key(r, who)], -1, r.seconds) for r, who in charges)
            )

    async def acquire_listener(self, address: str, player: str | None) -> list[str]:
        """Returns the counters to pass to `release_listener`."""
        counted: list[str] = []
        if not self.enforced:
            return counted
        try:
            for who, most in ((player, LISTENERS), (address, ADDRESS_LISTENERS)):
                if who:
                    counted.append(key := keys.unpartitioned("listeners", who))
                    if await self._listeners(key, most) > most:
                        detail = "Too many live tables are open. Close a few tabs."
                        raise TooMany("too_many_listeners", detail, retry_after=10)
        except BaseException:
            await self.release_listener(counted)
            raise
        return counted

    async def release_listener(self, counted: list[str]) -> None:
        with suppress(StoreUnavailable):
            for key in counted:
                await self._store.run(_LISTEN, [key], self._process, -1)

    async def heartbeat(self) -> None:
        if self.enforced:
            await self._store.call("SET", keys.unpartitioned("process", self._process), 1, "EX", 15)

    async def _listeners(self, key: str, most: int) -> int:
        """Counts one more. Near the limit, drops the counts of processes that have died."""
        flat = await self._store.run(_LISTEN, [key], self._process, 1)
        counts = {name.decode(): int(n) for name, n in zip(flat[::2], flat[1::2], strict=True)}
        if sum(counts.values()) > most:
            for process in counts.keys() - {self._process}:
                if not await self._store.call("EXISTS", keys.unpartitioned("process", process)):
                    await self._store.call("HDEL", key, process)
                    del counts[process]
        return sum(counts.values())


def _too_many(rate: Rate, wait: int) -> TooMany:
    wait = max(wait, 1)
    detail = f"Too many {rate.label or rate.name}. Try again in {wait} s."
    return TooMany("rate_limited", detail, wait)


def _key(rate: Rate, who: str) -> str:
    return keys.unpartitioned("rate", f"{rate.name}:{who}")
