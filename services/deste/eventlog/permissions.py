"""What a Redis user must be allowed, so that a missing right shows at start and not in a game."""

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.streams import channel

NEEDED = "~deste:* &deste:* +@all -@dangerous"

_DENIED = Script("""#!lua flags=no-writes
local key, events, signals, denied = KEYS[1], ARGV[1], ARGV[2], {}
for _, command in ipairs({
  {'XADD', key, '*', 'id', ''}, {'XRANGE', key, '-', '+'}, {'SET', key, ''}, {'DEL', key},
  {'ZADD', key, '0', ''}, {'HSET', key, '', ''}, {'SADD', key, ''}, {'SCAN', '0'}, {'TIME'},
  {'XREADGROUP', 'GROUP', '', '', 'STREAMS', key, '>'},
  {'SPUBLISH', events, ''}, {'SSUBSCRIBE', events, signals},
}) do
  if not redis.acl_check_cmd(unpack(command)) then table.insert(denied, command[1]) end
end
return denied
""")


async def denied_commands(store: RedisClient) -> list[str]:
    """Tries one command of each category that Deste uses, without running it."""
    partition = keys.PARTITIONS[0]
    channels = (channel(store, name, partition) for name in ("events", "signals"))
    denied = await store.run(_DENIED, [keys.shared("feed", partition)], *channels)
    return [command.decode() for command in denied]
