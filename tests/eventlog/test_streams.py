import asyncio

import pytest
from msgspec.structs import replace

from deste.domain.commands import Resign
from deste.domain.events import PlayerResigned
from deste.errors import Damaged, StoreUnavailable
from deste.eventlog import keys, queues
from deste.eventlog.queues import Queue
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import stamp
from deste.handler import CommandHandler, CommandRequest
from deste.history import game_streams
from tests.support.games import random_game


@pytest.fixture
def run(own_redis):
    def with_store(scenario):
        async def main():
            store = await RedisClient.open(own_redis.url)
            try:
                await scenario(store)
            finally:
                await store.close()

        asyncio.run(main())

    return with_store


def test_of_many_appends_at_one_version_exactly_one_lands(run):
    async def scenario(store):
        streams, table = game_streams(store), random_game(1, moves=3)
        id, last = table.game.id, table.entries[-1]
        assert await streams.append(id, None, table.entries)

        rivals = [stamp(last, [PlayerResigned(n), PlayerResigned(n)], f"c{n}") for n in range(9)]
        landed = await asyncio.gather(
            *(streams.append(id, last, it, queues=["feed"]) for it in rivals)
        )

        assert landed.count(True) == 1
        assert await streams.read(id) == table.entries + rivals[landed.index(True)]
        assert not await streams.append(id, None, table.entries)
        assert await queues.backlog(store, "feed") == 1

    run(scenario)


@pytest.mark.parametrize("exists", [False, True])
def test_an_append_adds_a_pointer_to_the_queues_that_it_names(run, exists):
    async def scenario(store):
        table = random_game(1, moves=0)
        id, key = table.game.id, keys.of("flag", table.game.id)
        if exists:
            await store.call("SET", key, 1)

        await game_streams(store).append(
            id, None, table.entries, queues=["a", "b"], queue_if_exists=("c", key)
        )

        assert [await queues.backlog(store, name) for name in "abc"] == [1, 1, exists]

    run(scenario)


def test_an_append_to_a_stream_that_lost_its_end_queues_nothing(run):
    async def scenario(store):
        streams, table = game_streams(store), random_game(1, moves=3)
        id, (*kept, lost) = table.game.id, table.entries
        await streams.append(id, None, table.entries)
        await store.call("XDEL", keys.of("game", id), f"{lost.seq}-0")

        with pytest.raises(Damaged):
            await streams.append(id, kept[-1], [lost], queues=["a", "b"])

        assert [await queues.backlog(store, name) for name in "ab"] == [0, 0]

    run(scenario)


def test_a_cached_move_is_one_command_and_a_stale_cache_refuses_nothing(run):
    async def scenario(store):
        ours, theirs, table = CommandHandler(store), CommandHandler(store), random_game(5, moves=0)
        await ours.create(table.game.id, list(table.entries))
        sent, call = [], store.call
        store.call = lambda *command: sent.append(command[0]) or call(*command)

        async def move(handler):
            seat, version = table.game.turn, table.game.version
            request = CommandRequest(seat, table.view(seat).legal[0], version=version)
            table.do(seat, request.command)
            sent.clear()
            assert (await handler.handle(table.game.id, lambda _: request)).game == table.game
            return list(sent)

        assert await move(ours) == ["EVALSHA"]
        await move(theirs)
        assert await move(ours) == ["XRANGE", "EVALSHA"]

    run(scenario)


def test_an_append_that_is_acknowledged_survives_a_killed_redis(run, own_redis):
    async def scenario(store):
        streams, table = game_streams(store), random_game(2)
        assert await streams.append(table.game.id, None, table.entries)

        own_redis.kill()
        with pytest.raises(StoreUnavailable):
            await streams.read(table.game.id)
        own_redis.start()

        assert await streams.read(table.game.id) == table.entries

    run(scenario)


def test_a_redis_out_of_memory_takes_none_of_an_append(run):
    async def scenario(store):
        streams, table = game_streams(store), random_game(3)
        await store.call("CONFIG", "SET", "maxmemory", 1)

        with pytest.raises(StoreUnavailable):
            await streams.append(table.game.id, None, table.entries)

        assert await store.call("DBSIZE") == 0

    run(scenario)


def test_a_missing_event_is_named(run):
    async def scenario(store):
        streams, table = game_streams(store), random_game(4)
        await streams.append(table.game.id, None, table.entries)
        await store.call("XDEL", keys.of("game", table.game.id), "9-0")

        with pytest.raises(Damaged, match="Event 9 of"):
            await streams.read(table.game.id)

    run(scenario)


def test_a_handler_does_not_build_on_events_that_the_log_has_since_replaced(run):
    async def scenario(store):
        handler, ours, theirs = (
            CommandHandler(store),
            random_game(5, moves=0),
            random_game(5, moves=0),
        )
        id, seat = ours.game.id, ours.game.turn
        ours.do(seat, ours.view(seat).legal[2])
        theirs.do(seat, theirs.view(seat).legal[0])
        theirs.entries[-1] = replace(theirs.entries[-1], at=theirs.entries[-1].at + 1)
        assert ours.game.version == theirs.game.version
        await handler.create(id, list(ours.entries))
        await store.call("DEL", keys.of("game", id))
        await handler.streams.append(id, None, theirs.entries)

        history = await handler.handle(id, lambda _: CommandRequest(0, Resign()))

        assert history.entries[: len(theirs.entries)] == theirs.entries

    run(scenario)


def test_a_dead_workers_jobs_go_to_another(run):
    async def scenario(store):
        id = keys.new_id()
        dead, alive = (Queue(store, "turns", keys.PARTITIONS, abandoned_after=0) for _ in "ab")
        await queues.push(store, "turns", id)
        assert [job.id for job in await dead.take(10)] == [id]

        await alive.finish(jobs := await alive.take(10))

        assert [job.id for job in jobs] == [id]
        assert await queues.backlog(store, "turns") == 0

    run(scenario)
