"""All that a seat is ever told: its view, and the events as it sees them."""

from msgspec import Struct

from deste.domain.cards import Cards
from deste.domain.commands import Move
from deste.domain.public import LifecycleEventSeen, Options, Result, SeatSeen, Status
from deste.games.piles.rules.public import PilesSeen, PilesTable
from deste.games.pisti.rules.public import PistiSeen, PistiTable

SeenEvent = LifecycleEventSeen | PistiSeen | PilesSeen
TableSeen = PistiTable | PilesTable


class View(Struct, frozen=True):
    """What one seat may see. For a spectator `you` is null, and the hand is empty."""

    id: str
    game: str
    options: Options
    version: int
    status: Status
    commitment: str
    invite: str | None
    seats: tuple[SeatSeen, ...]
    host: int
    uncut: tuple[int, ...]
    clock: int | None
    offline: bool
    you: int | None
    dealer: int | None
    turn: int | None
    hand: Cards
    legal: tuple[Move, ...]
    table: TableSeen | None
    result: Result | None
