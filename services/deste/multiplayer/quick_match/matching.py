"""Who is seated with whom. Somebody who asks and vanishes must not keep the others apart."""

from collections.abc import Sequence

from msgspec import Struct

from deste.domain.state import Game

MAX_TABLE_EVENTS = 40
"""A table at which this much has happened without a deal is given up for a new one."""


class Waiter(Struct, frozen=True, array_like=True):
    """`waited` is the seconds from their first request to their latest, with no silence between.

    `agrees` is to the computer in the empty seats. The counts are their ticket's.
    """

    player: str
    waited: float = 0
    agrees: bool = False
    misses: int = 0
    letdowns: int = 0

    @property
    def delay(self) -> float:
        """The seconds for which they still wait alone. One miss may be anybody's bad luck."""
        return max(min(15 * (self.misses - 1), 120) - self.waited, 0)

    def accepts(self, other: "Waiter") -> bool:
        """Once let down twice, a player gets only those who have shown that they stay."""
        return other.letdowns > 0 or other.waited >= min(3 * (self.letdowns - 1), 15)


class Table(Struct, frozen=True):
    """A table with open seats, and those at it who are not silent."""

    game: Game
    waiters: Sequence[Waiter]

    @property
    def rank(self) -> tuple[int, int]:
        """Nobody moves to a table of lower rank, so each move gathers people further.

        Between tables of one size, those move whose wait has already been disturbed.
        """
        return len(self.waiters), -sum(it.letdowns for it in self.waiters)

    @property
    def has_too_many_events(self) -> bool:
        return self.game.version >= MAX_TABLE_EVENTS

    def suits(self, newcomer: Waiter) -> bool:
        if newcomer.delay or self.has_too_many_events or not self.waiters:
            return False
        return all(
            not it.delay and it.accepts(newcomer) and newcomer.accepts(it) for it in self.waiters
        )
