"""What a game's rules provide, and the registry in which the domain looks them up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from deste.domain.chance import Chance
from deste.domain.commands import Move
from deste.domain.public import Options, PublicEvent, PublicTable
from deste.domain.scale import Scale
from deste.domain.table import Table
from deste.event import Event


class Decider(Protocol):
    def start(self, seats: int, options: Options, chance: Chance) -> list[Event]: ...

    def legal(self, table: Any, options: Options) -> tuple[Move, ...]:
        """The moves open to the seat on turn."""

    def move(self, table: Any, options: Options, move: Move, chance: Chance) -> list[Event]:
        """A move by the seat on turn, which holds the card. The first event is the move."""

    def proceed(self, table: Any, options: Options, chance: Chance) -> list[Event] | None:
        """What happens next by itself: nothing if a seat must move, None if the game is done."""

    def abandon(self, table: Any) -> list[Event]:
        """Scores a table on which somebody has resigned."""


class Redactor(Protocol):
    def redact_table(self, table: Any, viewer: int | None) -> PublicTable: ...

    def redact_event(
        self, event: Event, seq: int, at: datetime, viewer: int | None
    ) -> PublicEvent: ...


@dataclass(frozen=True)
class Rules:
    """`events` and `moves` are the game's own kinds, beyond those that every game has.

    `first_options` names those that the game was released with. The list never grows.
    `max_deals` is the length of the longest game with some options, unless it ends level.
    A game with no `scale` has no ratings.
    """

    seat_counts: tuple[int, ...]
    options: type[Struct]
    events: tuple[type[Event], ...]
    decide: Decider
    evolve: Callable[[Any, Event, int], Table]
    redact: Redactor
    moves: tuple[type[Move], ...] = ()
    first_options: tuple[str, ...] | None = None
    max_deals: Callable[[Options], int] = lambda options: 1
    scale: Scale | None = None

    def stored_options(self, given: Mapping[str, object]) -> Options:
        """A later option is left out at its default, so that earlier releases can read the game.

        Raises msgspec.ValidationError.
        """
        chosen, defaults = asdict(msgspec.convert(given, self.options)), asdict(self.options())
        always = chosen if self.first_options is None else self.first_options
        return {name: it for name, it in chosen.items() if name in always or it != defaults[name]}


# `deste.games` fills both when the package is imported.
GAMES: dict[str, Rules] = {}
RULES_OF_EVENT: dict[type[Event], Rules] = {}
