"""The log: a stream for each game or player, and the one script that appends to it."""

import time
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from deste.errors import Damaged, StoreUnavailable
from deste.event import Entry, Event
from deste.eventlog import keys
from deste.eventlog.codec import FORMAT, Codec
from deste.eventlog.deadlines import UPTIME
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.redis.cluster import RedisCluster

Deadline = int | Literal["keep", "none"]
"""Milliseconds from now, or what becomes of the existing deadline."""

_FORMAT = FORMAT.encode()
# The years 1 and 9999, in milliseconds.
_EARLIEST, _LATEST = -62_135_596_800_000, 253_402_300_799_999

# KEYS: the stream, the deadlines, their clock, ARGV[4] queues, optionally one more queue followed
# by the key that it requires, and for a new stream the archive's index.
# Lua has no rollback. The checks come first, and then the writes that do no harm alone. With the
# shebang, a Redis that is out of memory refuses the script before it starts.
_APPEND = Script(f"""#!lua
{UPTIME}
local stream, deadlines, clock = unpack(KEYS)
local kind, id, version, last_at, rows = unpack(cmsgpack.unpack(ARGV[2]))
local deadline, last_queue = ARGV[3], 3 + ARGV[4]

if redis.pcall('XLEN', stream) ~= version then return 0 end
if version > 0 then
  local last = redis.call('XREVRANGE', stream, '+', '-', 'COUNT', 1)[1]
  if last[1] ~= version .. '-0' or tonumber(last[2][4]) ~= last_at then return 0 end
elseif kind == 'game' and redis.call('HEXISTS', KEYS[#KEYS], id) == 1 then
  return 0
end

local required_key = KEYS[last_queue + 2]
if required_key and redis.call('EXISTS', required_key) == 1 then last_queue = last_queue + 1 end
local pointers = {{}}
for n = 4, last_queue do pointers[n] = redis.call('XADD', KEYS[n], '*', 'id', id) end
if deadline == 'none' then
  redis.call('ZREM', deadlines, id)
elseif deadline ~= 'keep' then
  redis.call('ZADD', deadlines, uptime(clock) + deadline, id)
end
for n, row in ipairs(rows) do
  local entry_id = (version + n) .. '-0'
  if redis.pcall('XADD', stream, entry_id, '{FORMAT}', row[1], 'at', row[2], 'id', row[3]).err then
    for queue, pointer in pairs(pointers) do redis.call('XDEL', KEYS[queue], pointer) end
    return -1
  end
end
redis.call('SPUBLISH', ARGV[1], ARGV[2])
return 1
""")


class Append(Struct, frozen=True, array_like=True):
    """What the script takes, and then publishes. A row is an event, its time and its command.

    `last_at` is the time of event `version`. It exposes a writer that has cached events that a
    failover or a restore has since replaced.
    """

    kind: str
    id: str
    version: int
    last_at: int
    rows: list[tuple[str, int, str]]


def channel(store: RedisClient, name: str, id: str) -> str:
    """On a cluster, the partition's own: the bus between nodes could drop messages unnoticed.

    Channels, unlike keys, are common to all of a server's databases.
    """
    servers = store.servers
    return f"deste:{servers.database}:{name}" + f":{{{id[:2]}}}" * isinstance(servers, RedisCluster)


def stamp(last: Entry | None, events: Iterable[Event], command_id: str = "") -> list[Entry]:
    """Numbers and dates one command's events. Time never runs backwards within a stream."""
    first, at = (last.seq + 1, last.at) if last else (1, 0)
    at = max(at, time.time_ns() // 1_000_000)
    return [
        Entry(seq, at, event, command_id if seq == first else "")
        for seq, event in enumerate(events, first)
    ]


class Streams:
    """All the streams of one kind."""

    def __init__(self, store: RedisClient, kind: str, codec: Codec) -> None:
        self.store = store
        self.kind = kind
        self._codec = codec

    async def append(
        self,
        id: str,
        last: Entry | None,
        entries: Sequence[Entry],
        *,
        queues: Sequence[str] = (),
        queue_if_exists: tuple[str, str] | None = None,
        deadline: Deadline = "keep",
    ) -> bool:
        """Adds all the entries if the stream still ends with `last`, and otherwise none.

        In the same atomic step it sets the stream's deadline, and adds a pointer to the stream to
        each of `queues`. `queue_if_exists` is one more queue, and the key that it requires.
        """
        rows = self._rows(entries)
        append = Append(self.kind, id, last.seq if last else 0, last.at if last else 0, rows)
        shared = [keys.shared(name, id) for name in ("deadlines", "uptime", *queues)]
        if queue_if_exists:
            queue, required_key = queue_if_exists
            shared += keys.shared(queue, id), required_key
        if last is None:
            shared.append(keys.archive_index(id))
        appended = await self.store.run(
            _APPEND,
            [keys.of(self.kind, id), *shared],
            channel(self.store, "events", id),
            msgspec.msgpack.encode(append),
            deadline,
            len(queues),
        )
        if appended < 0:
            raise Damaged(id, append.version + 1, "it has been deleted from the end of its stream")
        return bool(appended)

    async def read(self, id: str, after: int = 0) -> list[Entry]:
        """The entries with `seq` above `after`. Raises Damaged at a gap or an unreadable one."""
        if not keys.is_id(id):
            return []
        try:
            found = await self.store.call("XRANGE", keys.of(self.kind, id), after + 1, "+")
        except StoreUnavailable as error:
            if error.why.startswith("WRONGTYPE"):
                raise Damaged(id, 1, "its key holds something other than a stream") from error
            raise
        return self.parse(id, found, after)

    def parse(
        self, id: str, found: Iterable[tuple[bytes, Sequence[bytes]]], after: int = 0
    ) -> list[Entry]:
        """Entries as XRANGE gives them. Raises Damaged."""
        entries = []
        for seq, (entry_id, fields) in enumerate(found, after + 1):
            if entry_id != b"%d-0" % seq:
                raise Damaged(id, seq, f"it is missing, and the next is {entry_id.decode()}")
            if fields[0] != _FORMAT:
                raise Damaged(id, seq, f"this release doesn't know the format {fields[0]!r}")
            try:
                event, at = self._codec.decode(fields[1]), int(fields[3])
                if not _EARLIEST <= at <= _LATEST:
                    raise ValueError(f"{at} is no time")
                entries.append(Entry(seq, at, event, fields[5].decode()))
            except (msgspec.DecodeError, ValueError, IndexError) as error:
                raise Damaged(id, seq, f"it can't be read: {error}") from error
        return entries

    def holds(self, append: Append, entries: Sequence[Entry]) -> bool:
        """Whether a published append is exactly these entries."""
        return entries[0].seq == append.version + 1 and self._rows(entries) == append.rows

    def _rows(self, entries: Sequence[Entry]) -> list[tuple[str, int, str]]:
        return [(self._codec.encode(it.event), it.at, it.command_id) for it in entries]

    def entries_of(self, append: Append) -> list[Entry]:
        return [
            Entry(seq, at, self._codec.decode(text), command_id)
            for seq, (text, at, command_id) in enumerate(append.rows, append.version + 1)
        ]

    async def ids(self) -> AsyncIterator[list[str]]:
        """Every stream's id, in batches and in no order. An id may come twice."""
        async for found in self.store.scan(keys.every(self.kind)):
            yield [keys.id_in(key) for key in found]
