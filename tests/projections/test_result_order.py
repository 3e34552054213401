import asyncio
import time

import pytest

from deste import handler as handling
from deste.domain.commands import Resign
from deste.errors import Illegal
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


def test_an_ending_is_decided_again_if_the_game_moved_on_while_it_was_dated(
    server, api, monkeypatch
):
    game, (me, _) = api.table()

    async def resign_both():
        handler = CommandHandler(store := await RedisClient.open(server.redis_url))

        async def overtaken(_store, ending, _game):
            monkeypatch.undo()
            await handler.handle(game, lambda _: CommandRequest(1, Resign()))
            return ending

        monkeypatch.setattr(handling, "after_earlier_results", overtaken)
        with pytest.raises(Illegal, match="over"):
            await handler.handle(game, lambda _: CommandRequest(0, Resign()))
        await store.close()

    asyncio.run(resign_both())

    assert [it["seat"] for it in me.events(game) if it["type"] == "player_resigned"] == [1]
