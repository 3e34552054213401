"""What the server holds once the faults have stopped."""

import asyncio
import time
from dataclasses import dataclass, field

from msgspec.structs import astuple

from deste.archive import index, location, passes
from deste.archive.reading import as_stored
from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.history import GAME_CODEC
from deste.ops.rebuild import rebuild
from deste.workers.archiver.moving import oldest
from tests.faults.ledger import Ledger
from tests.faults.phone import Wrong

_PROJECTIONS = {
    "state": ("GET",),
    "shelf": ("ZRANGE", 0, -1),
    "results": ("ZRANGE", 0, -1),
    "tally": ("ZRANGE", 0, -1, "WITHSCORES"),
    "regulars": ("ZRANGE", 0, -1, "WITHSCORES"),
    "streak": ("HMGET", "streak", "best"),
}


@dataclass
class Evidence:
    """`logs` are the streams as Redis has them: for each entry its place, event and command id.

    `stats` and `lists` are by token.
    """

    ledger: Ledger
    logs: dict = field(default_factory=dict)
    records: dict = field(default_factory=dict)
    stats: dict = field(default_factory=dict)
    lists: dict = field(default_factory=dict)
    live: dict = field(default_factory=dict)
    rebuilt: dict = field(default_factory=dict)
    archived: int = 0
    output: str = ""


async def gather(crowd, redis_url, logs=()):
    evidence, store = Evidence(crowd.ledger), await RedisClient.open(redis_url)
    try:
        await queues.drained(store, "feed", max_age=60)
        await _await_archivers(store, crowd.ledger)
        evidence.logs = await read_logs(store)
        try:
            await _ask_the_api(crowd, evidence)
        except Wrong as wrong:
            crowd.ledger.violations.append(str(wrong))
        evidence.live = await _projections(store)
        for key, value in evidence.live.items():
            if keys.is_id(key):
                await store.call("HSET", keys.archive_index(key), key, value[: index.PLACE_BYTES])
                evidence.archived += 1
            else:
                await store.call("DEL", key)
        await rebuild(store)
        evidence.rebuilt = await _projections(store)
    finally:
        await store.close()
    evidence.output = "".join(log.read_text() for log in logs)
    return evidence


async def _await_archivers(store, ledger):
    """If there are any, they move every finished game, and then hold still."""
    give_up = time.monotonic() + 60
    while await location.find(store) and (left := await oldest(store, 1)):
        if time.monotonic() > give_up:
            ledger.violations.append(f"{left[0][0]} was never archived")
            return
        await asyncio.sleep(0.1)


async def read_logs(store):
    """An archived game that can't be read is left out, and so counts as lost."""
    streams = {
        keys.id_in(key): [[place, *it] for place, it in await store.call("XRANGE", key, "-", "+")]
        async for found in store.scan(keys.every("game"))
        for key in found
    }
    async for batch in passes.every_game(store):
        streams |= {id: as_stored(rows) for id, rows in batch.items() if isinstance(rows, list)}
    return {
        id: [(it[0].decode(), _row(GAME_CODEC.decode(it[2])), it[6].decode()) for it in entries]
        for id, entries in streams.items()
    }


def _row(event):
    return [event.__struct_config__.tag, *astuple(event)]


async def _ask_the_api(crowd, evidence):
    for id, account in crowd.ledger.games.items():
        if account.finished:
            evidence.records[id] = await account.players[min(account.players)].get(
                f"/games/{id}/record"
            )
    for person in crowd.people:
        evidence.stats[person.token] = (await person.get("/me"))["stats"]
        listed, cursor = [], ""
        while cursor is not None:
            page = await person.get(f"/me/games?limit=100&cursor={cursor}")
            listed, cursor = listed + [game["id"] for game in page["games"]], page["next"]
        evidence.lists[person.token] = listed


async def _projections(store):
    """By key, and an archived game's entry in the index by its id."""
    archived = {id: it async for found in index.entries(store) for id, it in found.items()}
    return archived | {
        key: await store.call(command, key, *rest)
        for kind, (command, *rest) in _PROJECTIONS.items()
        async for found in store.scan(keys.every(kind))
        for key in found
    }
