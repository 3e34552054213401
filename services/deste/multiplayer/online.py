"""Who has a table open, for the host to see.

Each API process keeps a set of its own, which counts only while that process's heartbeat is
recent. It writes when somebody has come or gone, and never for a move.
"""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.multiplayer import presence
from deste.players.directory import Players

RECORD_SECONDS = 2
_RENEW_SECONDS = 300

Seated = tuple[str, str]
"""The profile that holds a connection's token, and its game: "" once that is over."""

# ARGV: whether to begin anew, and then members, each after a + or a -.
_WRITE = Script(f"""
if ARGV[1] == '1' then redis.call('DEL', KEYS[1]) end
for n = 2, #ARGV do
  redis.call(ARGV[n]:sub(1, 1) == '+' and 'SADD' or 'SREM', KEYS[1], ARGV[n]:sub(2))
end
redis.call('EXPIRE', KEYS[1], {3 * _RENEW_SECONDS})
""")


class Online(NamedTuple):
    """`tables` are the unfinished games that one of their players has open."""

    players: set[str]
    tables: set[str]


class OnlineRecorder:
    def __init__(self, players: Players, process: str, seated: Callable[[], set[Seated]]) -> None:
        self._players, self._key, self._seated = players, _key(process), seated
        self._written: dict[Seated, str] = {}
        self._renew_at = 0.0

    async def step(self) -> None:
        before, now = self._written, self._seated()
        anew = time.monotonic() >= self._renew_at
        if now == before.keys() and not (anew and now):
            return
        members = {it: before.get(it) or await self._member(*it) for it in now}
        changes = [f"+{members[it]}" for it in (now if anew else now - before.keys())]
        changes += (f"-{before[it]}" for it in before.keys() - now)
        # A write that fails may or may not have happened, so the next begins anew.
        renew_at, self._renew_at = self._renew_at, 0
        await self._players.streams.store.run(_WRITE, [self._key], int(anew), *changes)
        self._written = members
        self._renew_at = time.monotonic() + _RENEW_SECONDS if anew else renew_at

    async def _member(self, issuer: str, game: str) -> str:
        person = await self._players.by_id(issuer)
        return f"{person.id if person else issuer}:{game}:{issuer}"


async def read(store: RedisClient) -> Online:
    alive = await presence.live_processes(store)
    found = await asyncio.gather(*(store.call("SMEMBERS", _key(it.decode())) for it in alive))
    members = [member.decode().split(":") for each in found for member in each]
    return Online({it[0] for it in members}, {it[1] for it in members if it[1]})


def _key(process: str) -> str:
    return keys.unpartitioned("online", process)
