"""What happens in Pişti, with nothing hidden."""

from deste.domain.cards import Cards
from deste.domain.events import CardsTaken
from deste.event import Event
from deste.games.pisti.rules.public import PistiScore


class DealStarted(Event, frozen=True, tag="deal_started"):
    """`buried` counts the Jacks moved from the top of the starting pile to its bottom."""

    deal: int
    dealer: int
    deck: Cards
    buried: int = 0


class HandsDealt(Event, frozen=True, tag="hands_dealt"):
    hands: tuple[Cards, ...]


class PileTaken(CardsTaken, frozen=True, tag="pile_taken"):
    face_down: Cards = ()


class PileSwept(Event, frozen=True, tag="pile_swept"):
    """What was left at the end of the deal."""

    team: int
    cards: int


class DealScored(Event, frozen=True, tag="deal_scored"):
    teams: tuple[PistiScore, ...]


EVENTS: tuple[type[Event], ...] = (DealStarted, HandsDealt, PileTaken, PileSwept, DealScored)
