"""Finds what a player's projections hold that the log doesn't imply."""

import asyncio
from collections.abc import AsyncIterator

from deste.errors import Damaged
from deste.eventlog.streams import Streams
from deste.projections import game_lists, snapshots, streaks

_AT_ONCE = 50


async def orphans(streams: Streams, key: str) -> AsyncIterator[str]:
    """The labels that don't belong in this shelf or list of results."""
    start = b"-"
    while found := await streams.store.call("ZRANGEBYLEX", key, start, "+", "LIMIT", 0, _AT_ONCE):
        labels = [label.decode() for label in found]
        verdicts = await asyncio.gather(*(is_orphan(streams, key, label) for label in labels))
        for label, stray in zip(labels, verdicts, strict=True):
            if stray:
                yield label
        start = b"(" + found[-1]


async def is_orphan(streams: Streams, key: str, label: str) -> bool:
    """A damaged game keeps its labels, since nothing can be said of it."""
    kind, player, game, *shelf = key.split(":")[2:]
    try:
        state = await snapshots.current(streams, game_lists.id_in(label))
    except Damaged:
        return False
    seat = state.game.seat_of([player]) if state else None
    if state is None or seat is None or state.game.game != game:
        return True
    if kind == "results":
        outcome = game_lists.outcome(state.game, seat)
        return outcome is None or label != streaks.result_label(state, outcome)
    due = game_lists.label(state.created_at, state.game.id)
    return shelf != [game_lists.list_for(state.game, seat)] or label != due
