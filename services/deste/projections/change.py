"""What a projection is given: one game, before and after some of its events."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from deste.domain.events import SeatLeft
from deste.domain.public_tables import is_undealt
from deste.event import Entry
from deste.projections import snapshots
from deste.projections.snapshots import Snapshot


@dataclass
class Change:
    """`before` is None for a new game, and for every game in a rebuild."""

    before: Snapshot | None
    entries: Sequence[Entry]
    after: Snapshot
    rebuilding: bool = False

    @cached_property
    def seats_or_result_changed(self) -> bool:
        """At a public table, the seats are settled only by the last cut."""
        before, game = self.before, self.after.game
        if before and is_undealt(before.game) != is_undealt(game):
            return True
        return bool(not before or game.result or game.seats != before.game.seats or self.leavers)

    @cached_property
    def leavers(self) -> dict[str, int]:
        """Each player who left the table, with the `seq` at which they last did."""
        leavers, snapshot, applied = {}, self.before, 0
        for at, entry in enumerate(self.entries):
            if type(entry.event) is SeatLeft:
                snapshot = snapshots.advanced(
                    self.after.game.id, snapshot, self.entries[applied:at]
                )
                applied = at
                if snapshot and (player := snapshot.game.people.get(entry.event.seat)):
                    leavers[player] = entry.seq
        return leavers
