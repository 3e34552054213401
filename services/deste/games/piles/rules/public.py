"""Piles as a viewer gets it."""

from msgspec import Struct

from deste.domain.cards import Cards, Colour
from deste.domain.public import PublicEvent, PublicTable


class PilesScore(Struct, frozen=True):
    """One team's game. `piles` is a count; `colour` is null if no card was played."""

    colour: Colour | None
    piles: int
    castle_points: int
    forfeits: Cards
    forfeit_points: int
    total: int


class PilesTable(PublicTable, frozen=True, tag="piles"):
    """Each pile of `castle` runs from bottom to top, and `values` holds its top card's value.

    `hands` and `skips` count by seat. `colours` and `points` are by team; `points` scores the
    castle as it stands, and of the forfeited cards only the viewer's own, which are `forfeits`.
    """

    castle: tuple[Cards, ...]
    values: tuple[int, ...]
    colours: tuple[Colour, ...] | None
    hands: tuple[int, ...]
    skips: tuple[int, ...]
    forfeits: Cards
    points: tuple[int, ...]
    score: tuple[PilesScore, ...] | None

    @property
    def running_score(self) -> tuple[int, ...]:
        return self.points


class CastleBuiltSeen(PublicEvent, frozen=True, tag="castle_built"):
    dealer: int
    castle: Cards
    hand: Cards | None = None


class CastleScoredSeen(PublicEvent, frozen=True, tag="castle_scored"):
    teams: tuple[PilesScore, ...]


PilesSeen = CastleBuiltSeen | CastleScoredSeen
