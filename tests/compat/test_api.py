"""Calls written against the released API layer, run on a real Redis."""

import asyncio
import io
import json
from contextlib import asynccontextmanager
from importlib import import_module

import pytest

from deste.errors import Malformed, TooMany
from deste.eventlog.redis.client import RedisClient
from tests.records.records import saved
from tests.support.games import random_game


def old(path):
    module, name = path.split(":")
    return getattr(import_module(f"deste.{module}"), name)


@asynccontextmanager
async def backend_on(redis):
    store = await RedisClient.open(redis.url)
    try:
        yield old("api.backend:Backend")(store, old("settings:Settings")())
    finally:
        await store.close()


def test_a_live_stream_sends_what_was_missed_and_a_heartbeat(own_redis):
    table = random_game(1, moves=3)
    id, version, sent = "0" * 20, table.game.version, []

    async def run():
        disconnected = asyncio.Event()

        async def receive():
            await disconnected.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            sent.append(message)
            if message.get("body"):
                disconnected.set()

        async with backend_on(own_redis) as backend:
            await backend.games.streams.append(id, None, table.entries)
            viewer = {"seat": 0, "seated_at": version, "address": "::1", "player": "p", "key": None}
            flags = {"clock": False, "company": True, "counted": False, "over": False}
            stream = old("api.live:LiveStream")(
                backend=backend, game=id, after=version - 2, beat=5, **viewer, **flags
            )
            await stream({}, receive, send)
            assert len(backend.hub) == 0

    asyncio.run(run())

    start, body, end = sent
    *events, heartbeat = body["body"].splitlines(keepends=True)[::3]
    assert (start["status"], end["more_body"]) == (200, False)
    assert events == [b"id: %d\n" % seq for seq in (version - 1, version)]
    assert heartbeat == b"event: heartbeat\n"
    assert body["body"].endswith(old("api.live:frame")("heartbeat", {"version": version}))


def test_players_shares_and_limits_answer_to_their_released_methods(own_redis):
    async def run():
        async with backend_on(own_redis) as backend:
            players, shares, limits = backend.players, backend.shares, backend.limits
            (phone, token), (tablet, _) = await players.create("Ada"), await players.create("Bo")
            assert await players.holding(token) == await players.named(phone.id) == phone
            code = await players.new_link_code(phone)
            async with limits.guessing("::1", tablet.id):
                linked, _ = await players.add_device(code, bringing=tablet)
            assert (linked.id, linked.ids) == (phone.id, (tablet.id, phone.id))

            key = await shares.share("0" * 20, phone.id)
            assert await shares.opens("0" * 20, key)
            await shares.take_back("0" * 20, phone.id)
            assert not await shares.opens("0" * 20, key)

            rate = old("api.limits:Rate")("cups of tea", 1, 60)
            await limits.spend(rate, who=phone.id)
            with pytest.raises(TooMany, match="Too many cups of tea"):
                await limits.spend(rate, who=phone.id)

    asyncio.run(run())


def test_a_listener_keeps_its_released_arguments_and_methods():
    listener, entries = old("api.listener:Listener")("game", company=True), random_game(1).entries

    listener.hold(entries[:2])
    listener.tell("signal")

    assert (listener.company, listener.entries, listener.signals) == (True, entries[:2], ["signal"])
    listener.fall_behind()
    assert (listener.behind, listener.entries) == (True, [])


def test_bodies_and_records_are_read_by_their_released_names():
    [record] = old("audit.reading:read")(io.BytesIO(saved().encode()))

    assert record.id == json.loads(saved())["id"]
    assert old("api.call:decoded")(b"[7]", list[int]) == [7]
    with pytest.raises(Malformed):
        old("api.call:decoded")(b'["7"]', list[int])
