"""The whole Piles table, and how events change it."""

from msgspec import Struct
from msgspec.structs import replace

from deste.domain.cards import Card, Cards, Colour, colour, other, put, without
from deste.domain.events import CardPlayed, TurnSkipped
from deste.event import Event
from deste.games.piles.rules.events import CastleBuilt, CastleScored
from deste.games.piles.rules.public import PilesScore


class Piles(Struct, frozen=True, array_like=True, tag="piles"):
    dealer: int
    turn: int
    hands: tuple[Cards, ...]
    castle: tuple[Cards, ...]
    colours: tuple[Colour, ...] | None = None
    forfeits: tuple[tuple[int, Card], ...] = ()
    score: tuple[PilesScore, ...] | None = None

    @property
    def tops(self) -> list[Card]:
        return [pile[-1] for pile in self.castle]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(team.total for team in self.score) if self.score else (0, 0)


def evolve(table: Piles | None, event: Event, seats: int) -> Piles:
    if table and isinstance(event, CardPlayed) and event.pile is not None:
        seat, card, pile = event.seat, event.card, event.pile
        return replace(
            table,
            turn=(seat + 1) % seats,
            hands=put(table.hands, seat, without(table.hands[seat], card)),
            castle=put(table.castle, pile, (*table.castle[pile], card)),
            colours=table.colours or _claim(seat, colour(card)),
        )
    if table and isinstance(event, TurnSkipped):
        seat, card = event.seat, event.card
        return replace(
            table,
            turn=(seat + 1) % seats,
            hands=put(table.hands, seat, without(table.hands[seat], card)),
            forfeits=(*table.forfeits, (seat, card)),
        )
    if isinstance(event, CastleBuilt):
        castle = tuple((card,) for card in event.castle)
        return Piles(event.dealer, (event.dealer + 1) % seats, event.hands, castle)
    if table is None:
        raise ValueError("The castle has not been built")
    if isinstance(event, CastleScored):
        return replace(table, score=event.teams)
    raise ValueError(f"Piles has no such {type(event).__name__}")


def _claim(seat: int, claimed: Colour) -> tuple[Colour, Colour]:
    return (claimed, other(claimed)) if seat % 2 == 0 else (other(claimed), claimed)
