"""What the domain needs to know of any game's table."""

from typing import Protocol

from deste.domain.cards import Cards


class Table(Protocol):
    """A game's own state, hidden cards included. `totals` are the scores so far, by team."""

    @property
    def dealer(self) -> int: ...

    @property
    def turn(self) -> int: ...

    @property
    def hands(self) -> tuple[Cards, ...]: ...

    @property
    def totals(self) -> tuple[int, ...]: ...
