"""Changes events in place. Only an erasure does this: everything else appends."""

from collections.abc import Mapping
from itertools import chain

import msgspec

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.streams import Append, channel

REWRITTEN = "rewritten"
"""The `kind` of the message that tells every process to drop what it has cached under an id."""

# Redis can't edit an entry, so the stream is made anew, with the same ids, times and commands. An
# append meanwhile comes wholly before or after. With the shebang, a Redis that is out of memory
# refuses the script before it deletes anything.
_REWRITE = Script("""#!lua
local stream, replacements = KEYS[1], {}
for n = 3, #ARGV, 2 do replacements[ARGV[n]] = ARGV[n + 1] end
local entries = #ARGV > 2 and redis.call('XRANGE', stream, '-', '+') or {}
if #entries > 0 then
  local about = redis.call('XINFO', 'STREAM', stream)
  redis.call('DEL', stream, KEYS[2])
  for _, entry in ipairs(entries) do
    local fields = entry[2]
    fields[2] = replacements[fields[2]] or fields[2]
    redis.call('XADD', stream, entry[1], unpack(fields))
  end
  for n = 1, #about, 2 do
    if about[n] == 'last-generated-id' then redis.call('XSETID', stream, about[n + 1]) end
  end
end
redis.call('SPUBLISH', ARGV[1], ARGV[2])
""")


async def stored_events(store: RedisClient, key: str) -> list[bytes]:
    """Undecoded, so that a damaged stream can be rewritten too."""
    return [fields[1] for _, fields in await store.call("XRANGE", key, "-", "+")]


async def rewrite(store: RedisClient, key: str, replacements: Mapping[bytes, bytes]) -> None:
    """Replaces stored events by their text, in one atomic step, and publishes that it has."""
    id = keys.id_in(key)[: keys.ID_LENGTH]
    message = msgspec.msgpack.encode(Append(REWRITTEN, id, 0, 0, []))
    changed = chain.from_iterable(it for it in replacements.items() if it[0] != it[1])
    # An archiver that has read the old events must not store them.
    names = [key, keys.archive_writers(id)]
    await store.run(_REWRITE, names, channel(store, "events", id), message, *changed)
