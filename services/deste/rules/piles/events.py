"""What happens in Piles, with nothing hidden."""

from deste.rules.cards import Cards
from deste.rules.events import Event
from deste.rules.piles.seen import PilesScore


class CastleBuilt(Event, frozen=True, tag="castle_built"):
    dealer: int
    castle: Cards
    hands: tuple[Cards, ...]


class CastleScored(Event, frozen=True, tag="castle_scored"):
    teams: tuple[PilesScore, ...]


EVENTS: tuple[type[Event], ...] = (CastleBuilt, CastleScored)
