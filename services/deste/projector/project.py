"""Brings one game's projections up to its stream. Doing so twice changes nothing."""

import asyncio
from collections.abc import Awaitable

from deste.log.store import Store
from deste.log.streams import Streams
from deste.projections import bells, invites, shelves, states, streaks, tallies
from deste.projections.states import State
from deste.rules.events import Entry, Human, SeatLeft
from deste.story import is_milestone


async def project(
    streams: Streams, id: str, before: State | None, *, rebuilding: bool = False
) -> State | None:
    """Stores the state at the last milestone, and gives the state at the stream's end."""
    store = streams.store
    entries = await streams.read(id, before.game.version if before else 0)
    reach = next((n for n in range(len(entries), 0, -1) if is_milestone(entries[n - 1])), 0)
    state = states.advanced(id, before, entries[:reach])
    latest = states.advanced(id, state, entries[reach:])
    if state is None or state is before:
        return latest
    game = state.game
    if left := _leavers(id, before, entries):
        await asyncio.gather(*(shelves.unshelve(store, who, state, seq) for who, seq in left))
    if before is None or game.result or left or game.seats != before.game.seats:
        await asyncio.gather(*_file(store, state, rebuilding=rebuilding))
        # After the shelves, on which somebody who subscribes meanwhile finds this game.
        await bells.keep_up(store, game, quietly=rebuilding)
    # Last, since it marks these events as done.
    await states.save(store, state, regardless=rebuilding)
    return latest


def _file(store: Store, state: State, *, rebuilding: bool) -> list[Awaitable[None]]:
    game = state.game
    writes: list[Awaitable[None]] = [tallies.add(store, game)]
    if game.invite:
        writes.append(invites.restore(store, game.invite, game.id))
    for number, seat in enumerate(game.seats):
        if isinstance(seat, Human):
            writes.append(shelves.shelve(store, seat.player, state, number))
            if outcome := shelves.outcome(game, number):
                writes.append(streaks.add(store, seat.player, state, outcome, later=rebuilding))
    return writes


def _leavers(id: str, before: State | None, entries: list[Entry]) -> list[tuple[str, int]]:
    left = []
    for at, entry in enumerate(entries):
        if isinstance(entry.event, SeatLeft) and (
            then := states.advanced(id, before, entries[:at])
        ):
            seat = then.game.seats[entry.event.seat]
            if isinstance(seat, Human):
                left.append((seat.player, entry.seq))
    return left
