"""What an archived game of each kind leaves in Redis, for each person in it.

python -m tests.bench.archive_memory [GAMES] [GAMES_A_PLAYER]
"""

import asyncio
import math
import random
import secrets
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.game_codec import GAME_CODEC
from deste.history import game_streams
from deste.workers.archiver.moving import archive_ended_before
from deste.workers.projector.project import project
from tests.bench.archive import used
from tests.multiplayer.quick import ask
from tests.support.api import Api, ok, play_together
from tests.support.finished_games import BEGAN, game_id
from tests.support.processes import RedisServer, Server

NAMES = ("Ada", "Şule", "Mehmet Ali", "Karanfil 44")


def quick_match(api):
    players = [api.player(name) for name in NAMES[:2]]
    (id,) = {ask(player)["id"] for player in players}
    for player in players:
        player.cut(id)
    return play_together(id, sorted(players, key=lambda it: it.view(id)["you"]))


def play_each_kind(api):
    """Each with whether the same people meet every time."""
    me = api.player(NAMES[0])
    return {
        "Against the computer": (me.finished(), True),
        "Rated, against the computer": (me.finished(rated=True), True),
        "The daily deal": (me.play_out(ok(me.http.post("/daily/pisti"))["id"]), True),
        "Two friends": (play_together(*api.table()), True),
        "Four friends": (play_together(*api.table(people=4)), True),
        "Rated, between two strangers": (quick_match(api), False),
    }


def copy_of(entries, number, players, day):
    """The same game under another id, invitation and date, between other people."""
    created = entries[0].event
    changes = {created.id: game_id(number), **players}
    if created.invite:
        changes[created.invite] = secrets.token_hex(len(created.invite))[: len(created.invite)]
    if created.preset:
        changes[created.preset.date] = str(date(2025, 1, 1) + timedelta(day))
    for entry in entries:
        text = GAME_CODEC.encode(entry.event)
        for old, new in changes.items():
            text = text.replace(old, new)
        at = BEGAN + number * 200_000 + entry.seq * 2000
        yield Entry(entry.seq, at, GAME_CODEC.decode(text.encode()))


async def measure(source, view, same_people, folder, games, games_a_player):
    """Gives the number of people in the game, and the bytes that a copy of it leaves."""
    store = await RedisClient.open(source)
    entries = await game_streams(store).read(view["id"])
    seated = (*entries[0].event.seats, *(it.event for it in entries))
    people = sorted({it.player for it in seated if hasattr(it, "player")})
    await store.close()
    groups, rng = max(games // games_a_player, 1), random.Random(1)

    def copy(number):
        half, place = divmod(number, games)
        picks = (place % groups if same_people else rng.randrange(groups) for _ in people)
        players = {it: keys.new_id(it, f"{half} {next(picks)}") for it in people}
        return list(copy_of(entries, number, players, place // groups))

    with RedisServer(folder, "--appendfsync", "no", "--latency-tracking", "no") as redis:
        store, sizes = await RedisClient.open(redis.url), []
        store.archive_url = str(folder / "archive")
        # The first half pays for what doesn't grow with the games.
        for first in (0, games):
            for at in range(first, first + games, 100):
                numbers = range(at, min(at + 100, first + games))
                await asyncio.gather(*(add(store, game_id(n), copy(n)) for n in numbers))
            assert await archive_ended_before(store, math.inf) == games
            sizes.append(used(redis))
        await store.close()
        return len(people), (sizes[1] - sizes[0]) / games


async def add(store, id, entries):
    await game_streams(store).append(id, None, entries)
    await project(game_streams(store), id, None)


def main(games=1000, games_a_player=20):
    with tempfile.TemporaryDirectory() as name, Server(folder := Path(name)) as server:
        print(f"| {games:,} games, {games_a_player:,} to a player | Bytes for each person |")
        print("|---|---|")
        for kind, game in play_each_kind(api := Api(server.url)).items():
            people, size = asyncio.run(
                measure(server.redis_url, *game, folder, games, games_a_player)
            )
            print(f"| {kind} | {size / people:,.0f} |", flush=True)
        api.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
