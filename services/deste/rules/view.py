"""All that a seat is ever told: its view, and the events as it sees them."""

from msgspec import Struct

from deste.rules.cards import Cards
from deste.rules.commands import Move
from deste.rules.piles.seen import PilesSeen, PilesTable
from deste.rules.pisti.seen import PistiSeen, PistiTable
from deste.rules.seen import LifeSeen, Options, Result, SeatSeen, Status

SeenEvent = LifeSeen | PistiSeen | PilesSeen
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
