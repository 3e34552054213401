"""The games on offer. A new game is a folder beside these, an entry here, and its types in view."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from msgspec import Struct

from deste.domain.chance import Chance
from deste.domain.commands import Move
from deste.domain.events import LIFECYCLE_EVENTS
from deste.domain.public import Options
from deste.domain.view import SeenEvent, TableSeen
from deste.event import Event
from deste.games.piles.rules import decide as piles_decide
from deste.games.piles.rules import events as piles_events
from deste.games.piles.rules import redact as piles_sight
from deste.games.piles.rules import state as piles_state
from deste.games.piles.rules.laws import PilesOptions
from deste.games.pisti.rules import decide as pisti_decide
from deste.games.pisti.rules import events as pisti_events
from deste.games.pisti.rules import redact as pisti_sight
from deste.games.pisti.rules import state as pisti_state
from deste.games.pisti.rules.laws import PistiOptions

Table = pisti_state.Pisti | piles_state.Piles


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


class Sight(Protocol):
    def redact_table(self, table: Any, viewer: int | None) -> TableSeen: ...

    def redact_event(
        self, event: Event, seq: int, at: datetime, viewer: int | None
    ) -> SeenEvent: ...


@dataclass(frozen=True)
class Rules:
    seat_counts: tuple[int, ...]
    options: type[Struct]
    events: tuple[type[Event], ...]
    decide: Decider
    evolve: Callable[[Any, Event, int], Table]
    sight: Sight


GAMES = {
    "pisti": Rules(
        (2, 4), PistiOptions, pisti_events.EVENTS, pisti_decide, pisti_state.evolve, pisti_sight
    ),
    "piles": Rules(
        (4,), PilesOptions, piles_events.EVENTS, piles_decide, piles_state.evolve, piles_sight
    ),
}

RULES_OF_EVENT = {event: rules for rules in GAMES.values() for event in rules.events}
EVENTS = (*LIFECYCLE_EVENTS, *RULES_OF_EVENT)
