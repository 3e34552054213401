"""Finds what a player's projections hold that the log doesn't imply."""

import asyncio
from collections.abc import AsyncIterator

from deste.errors import Damaged
from deste.log.streams import Streams
from deste.projections import shelves, states, streaks

_AT_ONCE = 50


async def strays(streams: Streams, key: str) -> AsyncIterator[str]:
    """The labels that don't belong in this shelf or list of results."""
    start = b"-"
    while found := await streams.store.call("ZRANGEBYLEX", key, start, "+", "LIMIT", 0, _AT_ONCE):
        labels = [label.decode() for label in found]
        verdicts = await asyncio.gather(*(is_stray(streams, key, label) for label in labels))
        for label, stray in zip(labels, verdicts, strict=True):
            if stray:
                yield label
        start = b"(" + found[-1]


async def is_stray(streams: Streams, key: str, label: str) -> bool:
    """A damaged game keeps its labels, since nothing can be said of it."""
    kind, player, game, *shelf = key.split(":")[2:]
    try:
        state = await states.current(streams, shelves.id_on(label))
    except Damaged:
        return False
    seat = state.game.seat_of([player]) if state else None
    if state is None or seat is None or state.game.game != game:
        return True
    if kind == "results":
        outcome = shelves.outcome(state.game, seat)
        return outcome is None or label != streaks.result_label(state, outcome)
    due = shelves.label(state.created_at, state.game.id)
    return shelf != [shelves.shelf_for(state.game, seat)] or label != due
