import asyncio
import time

from deste.domain.commands import Resign
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler, CommandRequest


def test_wins_after_a_loss_under_a_fast_clock_make_a_streak(server, api, monkeypatch):
    me, other = api.player(), api.player()

    def table():
        view = me.create(seats=["me", "open"])
        other.join(view)
        return view["id"]

    async def resign(id):
        store = await RedisClient.open(server.redis_url)
        await CommandHandler(store).handle(id, lambda _: CommandRequest(0, Resign()))
        await store.close()

    lost, fast = table(), time.time_ns() + 30 * 86_400 * 10**9
    with monkeypatch.context() as clock:
        clock.setattr(time, "time_ns", lambda: fast)
        asyncio.run(resign(lost))
    assert me.get("/me")["stats"]["pisti"]["lost"] == 1

    for _ in range(3):
        other.resign(table())

    assert me.get("/me")["stats"]["pisti"]["streak"] == 3
