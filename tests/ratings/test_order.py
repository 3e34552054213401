"""Ratings depend on the log alone: not on the order of projection, nor on how often it happens."""

import asyncio
import random
import time

import pytest

from deste.domain.commands import Cut, Resign
from deste.domain.decide import create
from deste.domain.events import Bot, Human
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import stamp
from deste.handler import CommandHandler, CommandRequest
from deste.ops.audit.run import Audit
from deste.ops.rebuild import rebuild
from deste.projections.registry import stored_keys
from deste.ratings.deal import DAY
from deste.ratings.ledger import Ledger
from deste.workers.projector.project import project
from tests.support.cluster import RedisCluster
from tests.support.processes import RedisServer

PLAYERS = [keys.new_id("rated", str(number)) for number in range(5)]


@pytest.fixture(
    scope="module", params=[RedisServer, pytest.param(RedisCluster, marks=pytest.mark.slow)]
)
def url(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("ratings")) as running:
        yield running.url


@pytest.fixture
def on_store(url):
    """Runs a coroutine function on an emptied store, with a handler and no projector."""

    async def run(steps):
        store = await RedisClient.open(url)
        try:
            await delete(store, "*")
            await steps(store, CommandHandler(store))
        finally:
            await store.close()

    return lambda steps: asyncio.run(run(steps))


async def stored(store, kind="rating"):
    names = [key async for found in store.scan(keys.every(kind)) for key in found]
    return {key: await store.call("GET", key) for key in names}


async def delete(store, kind):
    for key in [key async for found in store.scan(keys.every(kind)) for key in found]:
        await store.call("DEL", key)


async def faults(store):
    found = []
    await Audit(store, found.append).run()
    return [it.detail for it in found]


async def deal(handler, *players):
    seats = [Human("Ada", it) if it in PLAYERS else Bot(it) for it in players]
    created = create(keys.new_id(), "pisti", seats, {}, "ab" * 32, rated=True, hints=False)
    history, _ = await handler.create(created.id, stamp(None, [created]))
    for seat in history.game.people:
        history = await handler.handle(created.id, lambda _, at=seat: CommandRequest(at, Cut("x")))
    return history.game


async def resign(handler, game, seat):
    await handler.handle(game.id, lambda _: CommandRequest(seat, Resign()))


async def season(handler, dice, monkeypatch):
    """Games that overlap, under a clock that jumps both ways and a projector that lags."""
    going, lagging, ids, now = [], [], [], time.time_ns()
    for _ in range(40):
        jump = dice.randrange(-5, 30) * DAY * 10**6
        monkeypatch.setattr(time, "time_ns", lambda jump=jump: now + jump)
        first, *others = dice.sample(PLAYERS, dice.choice([2, 4]))
        others = [dice.choice([it, it, "medium"]) for it in others]
        going.append(await deal(handler, first, *others))
        ids.append(going[-1].id)
        while going and dice.random() < 0.6:
            game = going.pop(dice.randrange(len(going)))
            await resign(handler, game, dice.choice(list(game.people)))
            lagging.append(game.id)
        while lagging and dice.random() < 0.6:
            await project(handler.streams, lagging.pop(dice.randrange(len(lagging))), None)
    monkeypatch.undo()
    for id in ids:
        await project(handler.streams, id, None)
    return ids


@pytest.mark.parametrize("seed", range(2))
def test_any_order_of_projection_and_a_rebuild_give_the_same_ratings(on_store, monkeypatch, seed):
    async def steps(store, handler):
        dice = random.Random(seed)
        ids = await season(handler, dice, monkeypatch)
        live = await stored(store)
        assert len(set(live.values())) == len(PLAYERS)
        assert await faults(store) == []

        await delete(store, "rating")
        twice = dice.sample(ids * 2, 2 * len(ids))
        for at in range(0, len(twice), 8):
            await asyncio.gather(*(project(handler.streams, id, None) for id in twice[at : at + 8]))
        assert await stored(store) == live

        await rebuild(store)
        assert await stored(store) == live
        for kind in ("rating", "state", "results", "met"):
            await delete(store, kind)
        await rebuild(store)
        assert await stored(store) == live
        assert await stored(store, "rating-new") == {}

    on_store(steps)


def test_an_opponents_rating_is_the_one_at_the_deal_even_if_their_history_is_lost(
    on_store, monkeypatch
):
    async def snapshots_last(store):
        found = [it async for batch in stored_keys(store) for it in batch]
        for it in sorted(found, key=lambda it: keys.kind_in(it[1]) == "state"):
            yield [it]

    monkeypatch.setattr("deste.ops.rebuild.stored_keys", snapshots_last)

    async def steps(store, handler):
        ada, bob = PLAYERS[:2]
        earlier = await deal(handler, bob, "medium")
        await resign(handler, earlier, 0)
        await project(handler.streams, earlier.id, None)
        game = await deal(handler, ada, bob)
        assert (game.ratings, game.deviations) == ((1500, 1425), (200, 185))
        await resign(handler, game, 1)
        await project(handler.streams, game.id, None)
        before = await Ledger(store, ada, "pisti").skill()

        await store.call("DEL", keys.of("game", earlier.id))
        await rebuild(store)

        assert await Ledger(store, ada, "pisti").skill() == before
        [only] = await Ledger(store, bob, "pisti").latest(10)
        assert (only.result.id, await faults(store)) == (game.id, [])

    on_store(steps)


def test_only_the_first_game_of_a_day_between_the_same_people_counts(on_store, monkeypatch):
    async def steps(store, handler):
        ada, bob, cem = PLAYERS[:3]
        noon = (time.time_ns() // 10**6 // DAY * DAY + DAY // 2) * 10**6
        monkeypatch.setattr(time, "time_ns", lambda: noon)
        racing = await asyncio.gather(*(deal(handler, ada, bob) for _ in range(4)))
        assert sorted(it.rated for it in racing) == [False, False, False, True]

        await delete(store, "met")
        await rebuild(store)
        assert not (await deal(handler, bob, "easy", ada, "easy")).rated
        assert (await deal(handler, ada, cem)).rated
        monkeypatch.setattr(time, "time_ns", lambda: noon + DAY * 10**6)
        assert (await deal(handler, bob, ada)).rated

    on_store(steps)


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        (lambda rows: rows[:-1] + bytes([rows[-1] ^ 1]), "not the one that the results give"),
        (lambda rows: rows[: len(rows) // 2], "missing from the rating"),
        (lambda rows: b"\xff" * 50 + rows, "not the one that the results give"),
    ],
)
def test_the_audit_finds_a_damaged_rating_and_a_rebuild_mends_it(on_store, damage, found):
    async def steps(store, handler):
        for _ in range(2):
            await resign(handler, await deal(handler, PLAYERS[0], "medium"), 0)
        await rebuild(store)
        for partition in keys.PARTITIONS:
            await store.call("DEL", keys.shared("feed", partition))
        [(key, rows)] = (await stored(store)).items()
        assert len(rows) == 2 * 34

        await store.call("SET", key, damage(rows))
        assert any(found in it for it in await faults(store))
        await rebuild(store)

        assert (await stored(store), await faults(store)) == ({key: rows}, [])

    on_store(steps)
