"""Pişti as a viewer gets it."""

from msgspec import Struct

from deste.domain.cards import Card, Cards
from deste.domain.public import PublicEvent, PublicTable


class PistiScore(Struct, frozen=True):
    """One team's deal. `cards` is a count; every other field is in points."""

    cards: int
    aces: int
    jacks: int
    two_of_clubs: int
    ten_of_diamonds: int
    majority: int
    pistis: int
    total: int


class Take(Struct, frozen=True):
    """`cards` are the face-up cards taken, the taking card last."""

    seat: int
    cards: Cards
    bonus: int


class PistiTable(PublicTable, frozen=True, tag="pisti"):
    """`pile` runs from bottom to top, above `face_down` unseen cards.

    `hands` counts each seat's cards. `taken`, `points` and `bonuses` are by team, for this deal;
    `points` includes the bonuses, and the face-down cards only for the seat that took them.
    `seen` is every card shown this deal. `totals` adds up the deals scored so far.
    """

    deal: int
    pile: Cards
    face_down: int
    stock: int
    hands: tuple[int, ...]
    taken: tuple[int, ...]
    points: tuple[int, ...]
    bonuses: tuple[int, ...]
    last_take: Take | None
    face_down_taken: Cards
    seen: Cards
    totals: tuple[int, ...]
    last_score: tuple[PistiScore, ...] | None

    @property
    def running_score(self) -> tuple[int, ...]:
        return self.totals[0] + self.points[0], self.totals[1] + self.points[1]


class DealStartedSeen(PublicEvent, frozen=True, tag="deal_started"):
    """`buried` are the Jacks that were shown and moved under the pile."""

    deal: int
    dealer: int
    top: Card
    buried: Cards


class HandsDealtSeen(PublicEvent, frozen=True, tag="hands_dealt"):
    hand: Cards | None = None


class PileTakenSeen(PublicEvent, frozen=True, tag="pile_taken"):
    """Only the first taker sees `face_down`."""

    seat: int
    cards: int
    bonus: int
    face_down: Cards | None = None


class PileSweptSeen(PublicEvent, frozen=True, tag="pile_swept"):
    team: int
    cards: int


class DealScoredSeen(PublicEvent, frozen=True, tag="deal_scored"):
    teams: tuple[PistiScore, ...]


PistiSeen = DealStartedSeen | HandsDealtSeen | PileTakenSeen | PileSweptSeen | DealScoredSeen
