import asyncio
import time
from datetime import UTC, date, datetime

import pytest

from deste.eventlog.redis.client import RedisClient
from deste.presets import days
from tests.support.processes import deste


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Istanbul", "2026-03-29", 24),
        ("Europe/London", "2026-03-29", 23),
        ("Europe/London", "2026-10-25", 25),
        ("America/Santiago", "2025-09-07", 23),
        ("America/Santiago", "2025-04-05", 25),
    ],
)
def test_a_day_lasts_from_midnight_to_midnight(zone, day, hours):
    day = date.fromisoformat(day)
    length = days.end_of(day, zone) - days.end_of(day - days.ONE_DAY, zone)

    assert length.total_seconds() == hours * 3600


def test_an_ended_day_stays_ended_when_the_zone_moves_but_not_after_a_wrong_clock(
    own_redis, monkeypatch
):
    async def today(zone, *at):
        monkeypatch.setattr(time, "time", datetime(*at, tzinfo=UTC).timestamp)
        store = await RedisClient.open(own_redis.url)
        found = await days.today(store, zone)
        await store.close()
        return found.day

    async def scenario():
        assert await today("Europe/Istanbul", 2026, 5, 1, 20, 59) == 1
        assert await today("Europe/Istanbul", 2026, 5, 1, 21, 0) == 2
        assert await today("America/New_York", 2026, 5, 1, 21, 1) == 2
        assert await today("America/New_York", 2026, 5, 3, 3, 59) == 2
        assert await today("America/New_York", 2026, 5, 30, 12) == 30
        assert await today("America/New_York", 2026, 5, 3, 12) == 3

    asyncio.run(scenario())


def test_an_unknown_zone_is_refused_by_name(tmp_path):
    refused = deste("serve", "--data", tmp_path, "--time-zone", "Istanbul")

    assert refused.returncode == 2 and "Europe/Istanbul" in refused.stderr
