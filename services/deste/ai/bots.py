"""What a game's bots provide, and the registry in which the engines look them up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from deste.ai.dice import Dice
from deste.ai.race import Search
from deste.domain.commands import Level, Move
from deste.domain.public import PublicEvent
from deste.domain.view import View

Engine = Callable[[Level, View, Sequence[PublicEvent], Dice], Move]


class Analysis(Protocol):
    """One seat's search of one position."""

    APPRAISAL_WORLDS: int

    def candidates(self) -> list[Move]:
        """The moves that are worth searching."""

    def among(self, moves: Sequence[Move]) -> Search: ...


@dataclass(frozen=True)
class CompiledSearch:
    """`warm_up` runs every kernel once, which compiles it."""

    choose: Engine
    analyse: Callable[[View, Sequence[PublicEvent], Dice], Analysis]
    warm_up: Callable[[], None]


@dataclass(frozen=True)
class Bots:
    """One for each engine. `load_search` imports Numba, so it is called only when needed."""

    heuristic: Engine
    plain: Engine
    load_search: Callable[[], CompiledSearch]


BOTS: dict[str, Bots] = {}
