"""Each player's rating at each game. It follows from the logs of that player's own games alone."""

import asyncio
import time
from functools import partial

from deste.errors import Damaged
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.projections import game_lists, snapshots
from deste.projections.change import Change
from deste.projections.projection import Orphan, Projection
from deste.projections.snapshots import Snapshot
from deste.ratings import deal
from deste.ratings.ledger import KEY_KINDS, Ledger
from deste.ratings.results import RatedResult, id_in

_AT_ONCE = 50


class Ratings(Projection):
    key_kinds = KEY_KINDS

    async def apply(self, store: RedisClient, change: Change) -> None:
        after, game = change.after, change.after.game
        if change.rebuilding and game.ratings and _is_recent(after):
            await deal.claim_meeting(store, game, after.created_at)
        for player, result in results_of(after).items():
            ledger = Ledger(store, player, game.game)
            await ledger.add(result)
            # A rebuild meets games in no order, so it settles each ledger once, at its end.
            if not change.rebuilding:
                await ledger.settle()

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        return [
            f"It is missing from the rating of player {player}."
            for player, result in results_of(snapshot).items()
            if not await Ledger(store, player, snapshot.game.game).holds(result.packed())
        ]

    async def find_orphans(self, streams: Streams, key: str) -> list[Orphan]:
        if keys.kind_in(key) != "rating":
            return []
        ledger, detail = _ledger_at(streams, key), f"It doesn't belong in {key}."
        orphans = [
            Orphan("game", id_in(it), detail, partial(_is_still_orphan, streams, ledger, it))
            for it in await _orphans(streams, ledger)
        ]
        if not await ledger.adds_up():
            detail = f"In {ledger.game}, the rating is not the one that the results give."
            orphans.append(Orphan("player", ledger.player, detail))
        return orphans

    async def remove_orphans(self, streams: Streams, key: str) -> None:
        ledger = _ledger_at(streams, key)
        await ledger.settle(without=await _orphans(streams, ledger))


def results_of(snapshot: Snapshot) -> dict[str, RatedResult]:
    """By player, for those whose rating this game changes."""
    game = snapshot.game
    if not (game.ratings and game.result):
        return {}
    return {
        player: RatedResult.of(game, seat, outcome, snapshot.updated_at)
        for seat, player in game.people.items()
        if (outcome := game_lists.counted_outcome(snapshot, seat))
        # What the computer wins for somebody who has left is not theirs.
        if outcome == "lost" or seat not in game.away
    }


def _is_recent(snapshot: Snapshot) -> bool:
    return time.time() * 1000 - snapshot.created_at < deal.MEETING_LASTS


def _ledger_at(streams: Streams, key: str) -> Ledger:
    player, _, game = keys.id_in(key).partition(":")
    return Ledger(streams.store, player, game)


async def _orphans(streams: Streams, ledger: Ledger) -> set[bytes]:
    results, orphans = await ledger.packed_results(), set[bytes]()
    for at in range(0, len(results), _AT_ONCE):
        batch = results[at : at + _AT_ONCE]
        found = await asyncio.gather(*(_is_orphan(streams, ledger, it) for it in batch))
        orphans.update(it for it, orphaned in zip(batch, found, strict=True) if orphaned)
    return orphans


async def _is_orphan(streams: Streams, ledger: Ledger, packed: bytes) -> bool:
    """A damaged game keeps its result, since nothing can be said of it."""
    try:
        id = id_in(packed)
        snapshot = await snapshots.current(streams, id) if keys.is_id(id) else None
    except Damaged:
        return False
    if snapshot is None or snapshot.game.game != ledger.game:
        return True
    result = results_of(snapshot).get(ledger.player)
    return result is None or result.packed() != packed


async def _is_still_orphan(streams: Streams, ledger: Ledger, packed: bytes) -> bool:
    return await ledger.holds(packed) and await _is_orphan(streams, ledger, packed)
