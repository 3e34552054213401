"""Released calls into the event log, the handler and the projections still do their work."""

import asyncio

import pytest
from deste.audit.inspection import Inspection
from deste.audit.projections import of_game, of_streak
from deste.log import deadlines, keys, queues
from deste.log.store import Store
from deste.log.streams import Streams
from deste.play import Games, Order
from deste.projector.project import project
from deste.story import GAME_CODEC, game_streams

from deste.domain.commands import Resign
from deste.projections import bells, shelves, states, strays, tallies
from tests.support.finished_games import fill, game_id
from tests.support.games import random_game


@pytest.fixture
def run(own_redis):
    async def with_store(scenario):
        store = await Store.open(own_redis.url)
        try:
            await scenario(store)
        finally:
            await store.close()

    return lambda scenario: asyncio.run(with_store(scenario))


async def backlogs(store):
    return [await queues.backlog(store, name) for name in ("feed", "turns", bells.QUEUE)]


@pytest.mark.parametrize(
    "streams_of",
    [game_streams, lambda it: Games(it).streams, lambda it: Streams(it, "game", GAME_CODEC)],
)
def test_append_queues_work_by_its_released_keywords(run, streams_of):
    async def scenario(store):
        streams, table = streams_of(store), random_game(1, moves=3)
        id, (first, second, *rest) = table.game.id, table.entries

        assert await streams.append(id, None, [first], milestone=True, ring=True)
        assert await backlogs(store) == [1, 0, 0]
        await bells.hang(store, id)
        assert await streams.append(id, first, [second], ring=True)
        assert await streams.append(id, second, rest, bot_to_move=True, deadline=60_000)
        assert await backlogs(store) == [1, 1, 1]
        assert await deadlines.left(store, id) > 0

    run(scenario)


def test_games_begins_a_game_and_carries_out_an_order(run):
    async def scenario(store):
        games, table = Games(store), random_game(1, moves=3)
        id, version = table.game.id, table.game.version
        await games.begin(id, list(table.entries))
        assert games.remembers(id)

        story = await games.handle(id, order_for=lambda _: Order(0, Resign(), "once"))

        assert story.recall(0, "once") == (Resign(), version)
        assert await queues.backlog(store, "feed") == 2

    run(scenario)


def test_a_game_is_projected_and_checked(run):
    async def scenario(store):
        streams, id, player = game_streams(store), game_id(0), keys.new_id()
        await fill(store, 1, [player])
        state = await states.current(streams, id)
        assert "its projected state is missing or can't be read" in await of_game(store, state)

        assert await project(streams, id, None) == state
        assert await of_game(store, state=state) == []
        assert await of_streak(store, f"{player}:{state.game.game}") == []
        inspection = Inspection(store, pytest.fail)
        await inspection.run()
        assert inspection.tally.games == 1

        shelf, tally = shelves.key(player, state.game.game, shelf="active"), keys.of("tally", id)
        label = shelves.label(state.created_at, id)
        await store.call("ZADD", shelf, 0, label)
        await store.call("ZADD", tally, 0, id)
        assert await strays.is_stray(streams, shelf, label)
        assert [it async for it in strays.strays(streams, shelf)] == [label]
        assert [it async for it in tallies.strays(streams, tally)] == [id]

    run(scenario)
