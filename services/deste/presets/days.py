"""Which day it is, for the daily deal."""

import time
from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script

FIRST_DAY = date(2025, 1, 1)
ONE_DAY = timedelta(days=1)

_LATEST_ZONE = timezone(timedelta(hours=14))
_KEY = keys.unpartitioned("daily", "today")

# A stored day that has begun nowhere on Earth was written under a clock that was wrong.
_ADVANCE = Script("""#!lua flags=allow-oom
local stored = redis.call('GET', KEYS[1])
if stored and stored >= ARGV[1] and stored <= ARGV[2] then return stored end
redis.call('SET', KEYS[1], ARGV[1], 'EX', 3 * 86400)
return ARGV[1]
""")


async def today(store: RedisClient, zone: str) -> date:
    """Never goes back when the zone is moved west, since an ended day's cards are public."""
    now = time.time()
    local, latest = (
        datetime.fromtimestamp(now, it).date() for it in (ZoneInfo(zone), _LATEST_ZONE)
    )
    found = await store.run(_ADVANCE, [_KEY], local.isoformat(), latest.isoformat())
    return date.fromisoformat(found.decode())


def end_of(day: date, zone: str) -> datetime:
    """Where summer time skips midnight, this is the moment at which the clocks change."""
    return datetime.combine(day + ONE_DAY, datetime.min.time(), ZoneInfo(zone)).astimezone(UTC)
