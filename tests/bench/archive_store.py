"""Fills a store for the archive's benchmark."""

import random
from collections import defaultdict

from msgspec import Raw

from deste.archive import location, segment, writing
from deste.eventlog.redis.client import RedisClient
from deste.game_codec import GAME_CODEC
from deste.workers.archiver.moving import SEGMENT_GAMES
from tests.support.finished_games import fill, finished_game, game_id


async def fill_redis(url, games, players):
    """Games of one person. Gives the number of events."""
    store = await RedisClient.open(url)
    events = await fill(store, games, players)
    await store.close()
    return events


async def fill_archive(url, folder, games, players, people):
    """Writes the segments and their index with no stream first. Gives the number of events."""
    store = await RedisClient.open(url)
    store.archive_url = str(folder)
    archive, partitions, events = await location.for_writing(store), defaultdict(list), 0
    for number in range(games):
        partitions[game_id(number)[:2]].append(number)
    for partition, numbers in partitions.items():
        for at in range(0, len(numbers), SEGMENT_GAMES):
            members = [_member(it, players, people) for it in numbers[at : at + SEGMENT_GAMES]]
            await _write(store, archive, partition, members)
            events += sum(it.item.events for it in members)
    await store.close()
    return events


async def _write(store, archive, partition, members):
    name, (data, contents_size) = await writing.announce(store, partition), segment.pack(members)
    await archive.write(archive.path(partition, name), data)
    places = writing.places_in(name, [it.item for it in members], contents_size)
    sizes = f"{len(data)} {contents_size}"
    assert await writing.repoint(store, name, places, sizes, {}) == len(members)


def _member(number, players, people):
    """The guests are random, which costs the most: each table gets a tally of its own."""
    host = players[number % len(players)]
    guests = [it for it in random.Random(number).sample(players, people) if it != host]
    entries = finished_game(number, [host, *guests][:people])
    rows = [(Raw(GAME_CODEC.encode(it.event)), it.at, it.command_id) for it in entries]
    return segment.member(game_id(number), rows)
