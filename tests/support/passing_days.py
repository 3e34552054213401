"""A server whose days can be made to pass. As a program, it is `deste` under such a clock."""

import pickle
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.faults.clock import Clock
from tests.support.processes import DESTE, RedisServer, Server, until


class CalendarServer(Server):
    def __init__(self, folder, clock, redis, *args):
        root = str(Path(__file__).parents[2])
        super().__init__(folder, *args, redis_url=redis.url, env={"PYTHONPATH": root})
        self.command[: len(DESTE)] = [sys.executable, "-m", __name__, pickle.dumps(clock).hex()]
        self.clock, self.store = clock, redis

    def go_to_day(self, days_ahead):
        self.clock.set(days_ahead)
        if self.clock.environment():
            with self.store.client() as client:
                until(lambda: round((client.time()[0] - time.time()) / 86_400) == days_ahead)


def zone_at(hour):
    """A zone where it is now about this hour, so that no real midnight falls in a test."""
    offset = (hour - time.gmtime().tm_hour + 12) % 24 - 12
    return f"Etc/GMT{-offset:+d}"


@contextmanager
def calendar_server(folder):
    clock, redis = Clock(folder / "clock"), RedisServer(folder)
    redis.env |= clock.environment()
    with redis, CalendarServer(folder, clock, redis, "--time-zone", zone_at(12)) as server:
        yield server


if __name__ == "__main__":
    from deste.cli import main

    pickle.loads(bytes.fromhex(sys.argv.pop(1))).follow()
    main()
