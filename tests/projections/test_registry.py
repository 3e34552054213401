import asyncio

import pytest

from deste.domain.events import SeatLeft, SeatTaken
from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import stamp
from deste.handler import CommandHandler
from deste.history import PROJECTOR_QUEUE, evolve_stored
from deste.ops.audit.run import Audit
from deste.ops.rebuild import rebuild
from deste.projections import snapshots
from deste.projections.change import Change
from deste.projections.registry import PROJECTIONS
from deste.projections.sorted_sets import SortedSetProjection
from deste.tasks import in_background
from deste.workers.projector.service import run_projector
from tests.records.records import play, simulated
from tests.support.games import random_game

LENGTHS = keys.of("lengths", keys.new_id("lengths"))


class GameLengths(SortedSetProjection):
    """Finished games, by their number of moves."""

    key_kinds = ("lengths",)

    async def apply(self, store, change):
        game = change.after.game
        if game.result:
            await store.call("ZADD", LENGTHS, game.moves, game.id)

    async def check(self, store, snapshot):
        game = snapshot.game
        stored = await store.call("ZSCORE", LENGTHS, game.id)
        return ["Its length is wrong."] if game.result and stored != b"%d" % game.moves else []

    def belongs(self, key, member, snapshot):
        return snapshot.game.result is not None


@pytest.fixture
def registered():
    PROJECTIONS.insert(0, GameLengths())
    yield
    del PROJECTIONS[0]


@pytest.mark.usefixtures("registered")
def test_a_new_projection_is_projected_audited_and_rebuilt(own_redis):
    table, unknown = play(simulated(5).cut()), keys.new_id()
    id = table.game.id
    expected = [id.encode(), b"%d" % table.game.moves]

    async def audit(store):
        faults = []
        await Audit(store, faults.append).run()
        return {(fault.subject, fault.detail) for fault in faults}

    async def scenario():
        store = await RedisClient.open(own_redis.url)
        await CommandHandler(store).create(id, table.entries)
        async with in_background(run_projector(store)):
            assert await queues.drained(store, PROJECTOR_QUEUE, max_age=30)
        assert await store.call("ZRANGE", LENGTHS, 0, -1, "WITHSCORES") == expected
        assert await audit(store) == set()

        await store.call("ZADD", LENGTHS, 1, id, 2, unknown)
        assert await audit(store) == {
            (f"game {id}", "Its length is wrong."),
            (f"game {unknown}", f"It doesn't belong in {LENGTHS}."),
        }

        await rebuild(store)
        assert await store.call("ZRANGE", LENGTHS, 0, -1, "WITHSCORES") == expected
        await store.close()

    asyncio.run(scenario())


def test_finding_who_left_applies_each_event_at_most_once(monkeypatch):
    table = random_game(1, moves=0)
    id, created = table.game.id, table.entries[0]
    visits = [it for n in range(100) for it in (SeatTaken(1, "Guest", "ab"[n % 2]), SeatLeft(1))]
    entries = [created, *stamp(created, visits)]
    change, applied = Change(None, entries, snapshots.advanced(id, None, entries)), []
    monkeypatch.setattr(
        snapshots, "evolve_stored", lambda *args: applied.append(args) or evolve_stored(*args)
    )

    assert change.leavers == {"a": 199, "b": 201}
    assert len(applied) <= len(entries)
