"""A page of history for a player with 10,000 games, beside one for a player with 100.

python -m tests.bench.history
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from deste.eventlog.redis.client import RedisClient
from deste.ops.rebuild import rebuild
from tests.support.api import Api
from tests.support.finished_games import fill
from tests.support.processes import Server

FEW, MANY = 100, 10_000


async def stock(url, few, many):
    store = await RedisClient.open(url)
    await fill(store, FEW, [few])
    await fill(store, MANY, [many], first=FEW)
    await rebuild(store)
    await store.close()


def timed(ask):
    began = time.perf_counter()
    return ask(), (time.perf_counter() - began) * 1000


def median_ms(player, **query):
    return statistics.median(timed(lambda: player.get("/me/games", **query))[1] for _ in range(100))


def last_full_page(player):
    cursors = [""]
    while cursor := player.get("/me/games", cursor=cursors[-1])["next"]:
        cursors.append(cursor)
    return cursors[-2]


def main():
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        api = Api(server.url)
        players = {FEW: api.player(), MANY: api.player()}
        asyncio.run(stock(server.redis_url, players[FEW].id, players[MANY].id))
        print("| Games | First page, ms | Last full page, ms | Lost at Pişti, ms | Export of all |")
        print("|---|---|---|---|---|")
        for games, player in players.items():
            queries = {}, {"cursor": last_full_page(player)}, {"game": "pisti", "outcome": "lost"}
            pages = " | ".join(f"{median_ms(player, **query):.1f}" for query in queries)
            file, took = timed(lambda player=player: player.http.get("/me/export").content)
            assert file.count(b'"deste-record"') == games
            print(f"| {games:,} | {pages} | {len(file) / 1e6:.1f} MB in {took / 1000:.1f} s |")
        api.close()


if __name__ == "__main__":
    main()
