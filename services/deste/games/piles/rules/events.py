"""What happens in Piles, with nothing hidden."""

from deste.domain.cards import Cards
from deste.event import Event
from deste.games.piles.rules.public import PilesScore


class CastleBuilt(Event, frozen=True, tag="castle_built"):
    dealer: int
    castle: Cards
    hands: tuple[Cards, ...]


class CastleScored(Event, frozen=True, tag="castle_scored"):
    teams: tuple[PilesScore, ...]


EVENTS: tuple[type[Event], ...] = (CastleBuilt, CastleScored)
