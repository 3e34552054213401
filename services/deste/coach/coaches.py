"""What a game's coach provides, and the registry in which hints and reviews look it up."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from deste.coach.point import Point
from deste.domain.cards import Card
from deste.domain.commands import Move
from deste.domain.view import View

Points = Callable[[View, Move], Iterator[Point]]


class RoughModel(Protocol):
    """Values moves in plain Python, until the search is compiled."""

    WORLDS: int

    def known_cards(self, view: View) -> set[Card]: ...

    def candidates(self, view: View) -> Sequence[Move]: ...

    def lead(self, view: View, unseen: list[Card], own: list[Card], move: Move) -> int:
        """The viewer's team's lead once this deal is played out. It may change both lists."""

    def chance(self, view: View, lead: int) -> float: ...


@dataclass(frozen=True)
class Coach:
    """`sentences` word each point's code. `least_loss` is the least chance worth mentioning."""

    merits: Points
    faults: Points
    sentences: Mapping[str, Callable[..., str]]
    rough: RoughModel
    least_loss: Callable[[View], float]


COACHES: dict[str, Coach] = {}
