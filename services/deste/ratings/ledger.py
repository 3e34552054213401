"""A player's rated results at one game, in order of ending, each with the rating that followed.

They lie end to end in one string. A result first goes into a set, from which `settle` sorts it
in and works out every later rating again. So the string depends only on which results there are,
and not on the order in which they came, or how often.
"""

import asyncio
import hashlib
import struct
from collections.abc import Iterator, Set
from typing import NamedTuple

from deste.domain.rules import GAMES
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.ratings.model import NEWCOMER, Skill, after_game
from deste.ratings.results import RESULT_BYTES, RatedResult, id_in

KEY_KINDS = ("rating", "rating-new")

_SKILL = struct.Struct(">II")
_ROW = RESULT_BYTES + _SKILL.size
_ROWS_ON_THE_LOOP = 20

_READ = Script("return {redis.call('GET', KEYS[1]) or '', redis.call('SMEMBERS', KEYS[2])}")
_TAIL = Script(
    "return {redis.call('STRLEN', KEYS[1]), redis.call('GETRANGE', KEYS[1], ARGV[1], -1)}"
)
_HOLDS = Script("return string.find(redis.call('GET', KEYS[1]) or '', ARGV[1], 1, true)")
# ARGV: the hash of what was read, how many of its bytes stay, what follows them, and the settled.
_WRITE = Script("""
local stored = redis.call('GET', KEYS[1]) or ''
if redis.sha1hex(stored) ~= ARGV[1] then return 0 end
local rows = string.sub(stored, 1, ARGV[2]) .. ARGV[3]
if rows == '' then
  redis.call('DEL', KEYS[1])
elseif tonumber(ARGV[2]) < #stored or stored == '' then
  redis.call('SET', KEYS[1], rows)
elseif ARGV[3] ~= '' then
  redis.call('APPEND', KEYS[1], ARGV[3])
end
for at = 4, #ARGV do redis.call('SREM', KEYS[2], ARGV[at]) end
return 1
""")


class Point(NamedTuple):
    """The rating after a player's game number `games`, counting from 1."""

    games: int
    result: RatedResult
    skill: Skill


class Ledger:
    def __init__(self, store: RedisClient, player: str, game: str) -> None:
        self.player, self.game, self._store = player, game, store
        self._keys = [keys.of(kind, f"{player}:{game}") for kind in KEY_KINDS]

    async def add(self, result: RatedResult) -> None:
        """It counts from the next `settle`."""
        await self._store.call("SADD", self._keys[1], result.packed())

    async def settle(self, *, without: Set[bytes] | None = None) -> None:
        """Given the packed results to go `without`, it trusts no stored rating."""
        while True:
            stored, new = await self._store.run(_READ, self._keys)
            old = _results_in(stored)
            results = sorted({*old, *new} - (without or set()))
            same = _shared_start(old, results) if without is None else 0
            start = _skill_in(stored[: same * _ROW]) if same else NEWCOMER
            rows = await self._rated(start, results[same:])
            seen = hashlib.sha1(stored, usedforsecurity=False).hexdigest()
            if await self._store.run(_WRITE, self._keys, seen, same * _ROW, rows, *new):
                return

    async def latest(self, most: int) -> list[Point]:
        """Oldest first."""
        size, rows = await self._store.run(_TAIL, self._keys[:1], -most * _ROW)
        return list(_points(rows, (size - len(rows)) // _ROW))

    async def skill(self) -> Skill:
        last = await self.latest(1)
        return last[0].skill if last else NEWCOMER

    async def around(self, id: str) -> list[Point]:
        """The point of this game, after the one before it if there is one."""
        stored = await self._store.call("GET", self._keys[0]) or b""
        for place, packed in enumerate(_results_in(stored)):
            if id_in(packed) == id:
                first = max(place - 1, 0)
                return list(_points(stored[first * _ROW : (place + 1) * _ROW], first))
        return []

    async def holds(self, packed: bytes) -> bool:
        return bool(await self._store.run(_HOLDS, self._keys[:1], packed))

    async def packed_results(self) -> list[bytes]:
        """Settled or not."""
        stored, new = await self._store.run(_READ, self._keys)
        return [*_results_in(stored), *new]

    async def adds_up(self) -> bool:
        """Whether the stored ratings are those that the stored results give."""
        stored = await self._store.call("GET", self._keys[0]) or b""
        try:
            return stored == await self._rated(NEWCOMER, sorted(set(_results_in(stored))))
        except (LookupError, OverflowError):
            return False

    async def _rated(self, skill: Skill, results: list[bytes]) -> bytes:
        """A long history would hold up the moves that share this event loop."""
        if len(results) <= _ROWS_ON_THE_LOOP:
            return _rows(self.game, skill, results)
        return await asyncio.to_thread(_rows, self.game, skill, results)


def _rows(game: str, skill: Skill, results: list[bytes]) -> bytes:
    rows = []
    for packed in results:
        it, scale = RatedResult.unpacked(packed), GAMES[game].scale
        assert scale
        skill = after_game(skill, it.partners, it.rivals, it.outcome, scale.luck[it.seats])
        rows.append(packed + _SKILL.pack(*(round(part * 1000) for part in skill)))
    return b"".join(rows)


def _results_in(rows: bytes) -> list[bytes]:
    return [rows[end - _ROW : end - _SKILL.size] for end in range(_ROW, len(rows) + 1, _ROW)]


def _skill_in(rows: bytes) -> Skill:
    """That of the last row."""
    return Skill(*(part / 1000 for part in _SKILL.unpack(rows[-_SKILL.size :])))


def _points(rows: bytes, earlier: int) -> Iterator[Point]:
    for place, packed in enumerate(_results_in(rows), 1):
        skill = _skill_in(rows[(place - 1) * _ROW : place * _ROW])
        yield Point(earlier + place, RatedResult.unpacked(packed), skill)


def _shared_start(old: list[bytes], new: list[bytes]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))
