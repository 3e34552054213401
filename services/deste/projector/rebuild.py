"""Rebuilds every projection from the log alone, in place, so that people can play meanwhile."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from deste.errors import Damaged
from deste.log import deadlines, keys, queues
from deste.log.store import Store
from deste.log.streams import Streams
from deste.play import bot_to_move, patience
from deste.projections import shelves, states, streaks
from deste.projections.states import State
from deste.projector.project import project
from deste.story import game_streams

_AT_ONCE = 200


@dataclass
class Rebuilt:
    games: int = 0
    events: int = 0
    damaged: list[Damaged] = field(default_factory=list)


async def rebuild(store: Store, progress: Callable[[Rebuilt], None] = lambda _: None) -> Rebuilt:
    """First writes all that the log implies, and then removes all that it doesn't."""
    streams, done = game_streams(store), Rebuilt()
    async for ids in streams.ids():
        for at in range(0, len(ids), _AT_ONCE):
            await asyncio.gather(*(_rewrite(streams, id, done) for id in ids[at : at + _AT_ONCE]))
            progress(done)
    async for found in store.scan("deste:{??}:*:*", _AT_ONCE):
        await asyncio.gather(*(_weed(streams, key) for key in found))
    return done


async def _rewrite(streams: Streams, id: str, done: Rebuilt) -> None:
    try:
        state = await project(streams, id, None, rebuilding=True)
    except Damaged as damage:
        done.damaged.append(damage)
        return
    if state is None:
        return
    done.games += 1
    done.events += state.game.version
    if state.game.result is None:
        # It may have passed another milestone meanwhile, whose state has just been overwritten.
        await queues.push(streams.store, "feed", id)
    if bot_to_move(state.game):
        await queues.push(streams.store, "turns", id)
    if seconds := patience(state.game):
        await deadlines.ensure(streams.store, id, seconds * 1000)


async def _weed(streams: Streams, key: str) -> None:
    store = streams.store
    match key.split(":")[2:]:
        case ["state", id]:
            if not await store.call("EXISTS", keys.of("game", id)):
                await store.call("DEL", key)
        case ["shelf", player, game, shelf]:

            def shelved(state: State, seat: int) -> str | None:
                belongs = (state.game.game, shelves.shelf_for(state.game, seat)) == (game, shelf)
                return shelves.label(state.created_at, state.game.id) if belongs else None

            await _weed_labels(streams, key, player, shelved)
        case ["results", player, game]:

            def counted(state: State, seat: int) -> str | None:
                outcome = shelves.outcome(state.game, seat) if state.game.game == game else None
                return streaks.result_label(state, outcome) if outcome else None

            await _weed_labels(streams, key, player, counted)
            await streaks.recount(store, player, game)
        case ["streak", player, game]:
            if not await store.call("EXISTS", keys.of("results", f"{player}:{game}")):
                await streaks.recount(store, player, game)


async def _weed_labels(
    streams: Streams, key: str, player: str, label_for: Callable[[State, int], str | None]
) -> None:
    async def weed(label: str) -> None:
        with suppress(Damaged):
            state = await states.current(streams, shelves.id_on(label))
            seat = state.game.seat_of([player]) if state else None
            if state is None or seat is None or label_for(state, seat) != label:
                await streams.store.call("ZREM", key, label)

    start = b"-"
    while found := await streams.store.call("ZRANGEBYLEX", key, start, "+", "LIMIT", 0, 50):
        await asyncio.gather(*(weed(label.decode()) for label in found))
        start = b"(" + found[-1]
