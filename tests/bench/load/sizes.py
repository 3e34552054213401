"""What a listener costs in memory, and a finished game in Redis."""

import asyncio
from contextlib import AsyncExitStack

import psutil

from deste.domain.events import Human
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler
from tests.bench.load import tables
from tests.bench.load.measure import cpu_seconds, settle
from tests.support.games import SimulatedGame
from tests.support.processes import until

IDLE_SECONDS = 5


async def in_turn(count, work, at_once=25):
    async def share(first):
        return [await work(number) for number in range(first, count, at_once)]

    return [it for done in await asyncio.gather(*map(share, range(at_once))) for it in done]


async def listener_costs(web, server, count, transport, query):
    """KB, and CPU milliseconds a second, at tables where nothing happens.

    Two to a dealt game. The players and games that the process remembers are counted too.
    """
    process = psutil.Process(server.popen.pid)
    await settle([server])
    before, readers = process.memory_info().rss, []
    async with AsyncExitStack() as stack:

        async def sit_and_listen(_):
            tokens = await tables.new_players(web, server.url, 2)
            game, _ = await tables.seat_two(web, server.url, tokens)
            for token in tokens:
                if transport == "socket":
                    opening = tables.open_socket(web, game, token, query)
                    socket = await stack.enter_async_context(opening)
                    assert await socket.receive_str()
                    readers.append(asyncio.create_task(_answer_pings(socket)))
                    stack.callback(readers[-1].cancel)
                else:
                    stream = await stack.enter_async_context(tables.listen(web, game, token, query))
                    assert stream.ok and await stream.content.readany()

        await in_turn(count // 2, sit_and_listen)
        cpu = cpu_seconds([server])
        await asyncio.sleep(IDLE_SECONDS)
        cpu = (cpu_seconds([server]) - cpu) / IDLE_SECONDS
        assert not any(it.done() for it in readers), "An idle socket was closed"
        return (process.memory_info().rss - before) / count / 1000, cpu / count * 1000


async def _answer_pings(socket):
    async for _ in socket:
        pass


def await_projector(server):
    feeds = [keys.shared("feed", partition) for partition in keys.PARTITIONS]
    with server.redis() as client:
        until(lambda: not any(map(client.xlen, feeds)), timeout=300)


def data_bytes(server):
    """Of all keys, as Redis counts them, but for the emptied queues, whose size is fixed."""
    await_projector(server)
    with server.redis() as client, client.pipeline(transaction=False) as pipeline:
        for key in client.scan_iter(count=1000):
            if not key.endswith((b"}:feed", b"}:turns")):
                pipeline.memory_usage(key, samples=0)
        return sum(filter(None, pipeline.execute()))


async def game_kb(web, server, game, seats, count):
    """Ten games for each player, whose own stream is counted too."""

    async def play(_):
        people = seats.count("open") + 1
        tokens = await tables.new_players(web, server.url, people)
        for _ in range(10):
            await _play_through(web, f"{server.url}/api/v1/games", game, seats, tokens)

    before = data_bytes(server)
    await in_turn(count // 10, play)
    return (data_bytes(server) - before) / count / 1000


async def _play_through(web, games, game, seats, tokens):
    view = await tables.post(web, games, {"game": game, "seats": seats}, tokens[0])
    url = f"{games}/{view['id']}"
    for token in tokens[1:]:
        await tables.post(web, f"{url}/join", {"invite": view["invite"]}, token)
    for token in tokens:
        view = await tables.post(
            web, f"{url}/commands", tables.command("cut", entropy="c" * 32), token
        )
    while view["result"] is None:
        token = tokens[view["turn"] % len(tokens)]
        async with web.get(url, headers=tables.bearer(token)) as answer:
            view = await answer.json()
        if view["legal"]:
            move = tables.command(**{"kind": view["legal"][0].pop("type")} | view["legal"][0])
            view = await tables.post(
                web, f"{url}/commands", move | {"version": view["version"]}, token
            )


async def store_games(server, count, rng):
    """Appends finished games straight to the log, and waits for the projector."""
    store = await RedisClient.open(server.redis_url)
    games, players = CommandHandler(store), [keys.new_id() for _ in range(1000)]

    async def one(_):
        seats = [Human("Bench", it) for it in rng.sample(players, 2)]
        table = (
            SimulatedGame("pisti", seats, secret=rng.randbytes(32).hex()).cut().play_randomly(rng)
        )
        await games.create(table.game.id, table.entries)

    await in_turn(count, one)
    await store.close()
    await_projector(server)
