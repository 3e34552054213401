"""The whole Pişti table, and how events change it."""

from msgspec import Struct
from msgspec.structs import replace

from deste.domain.cards import Cards, put, without
from deste.domain.events import CardPlayed
from deste.event import Event
from deste.games.pisti.rules.events import DealScored, DealStarted, HandsDealt, PileSwept, PileTaken
from deste.games.pisti.rules.laws import FACE_DOWN, HAND
from deste.games.pisti.rules.public import PistiScore, Take


class Pisti(Struct, frozen=True, array_like=True, tag="pisti"):
    deal: int
    dealer: int
    turn: int
    hands: tuple[Cards, ...]
    stock: Cards
    pile: Cards
    face_down: Cards
    seen: Cards
    totals: tuple[int, ...]
    last_score: tuple[PistiScore, ...] | None
    taken: tuple[Cards, ...] = ((), ())
    bonuses: tuple[int, ...] = (0, 0)
    first_taker: int | None = None
    last_take: Take | None = None
    scored: bool = False


def starting_pile(deal: DealStarted) -> Cards:
    stays = HAND - deal.buried
    return deal.deck[stays:HAND] + deal.deck[:stays]


def shown_first(deal: DealStarted) -> Cards:
    """The buried Jacks in the order that they were shown, and then the top card."""
    return deal.deck[FACE_DOWN - deal.buried : HAND][::-1]


def face_up(table: Pisti) -> Cards:
    return table.pile[FACE_DOWN:] if table.first_taker is None else table.pile


def evolve(table: Pisti | None, event: Event, seats: int) -> Pisti:
    if table and isinstance(event, CardPlayed):
        seat, card = event.seat, event.card
        return replace(
            table,
            turn=(seat + 1) % seats,
            hands=put(table.hands, seat, without(table.hands[seat], card)),
            pile=(*table.pile, card),
            seen=(*table.seen, card),
        )
    if isinstance(event, DealStarted):
        return _dealt(table, event, seats)
    if table is None:
        raise ValueError("No deal has started")
    match event:
        case PileTaken(seat, _, bonus):
            return replace(
                _collected(table, seat % 2),
                bonuses=put(table.bonuses, seat % 2, table.bonuses[seat % 2] + bonus),
                first_taker=seat if table.first_taker is None else table.first_taker,
                last_take=Take(seat, face_up(table), bonus),
            )
        case HandsDealt(hands):
            return replace(table, hands=hands, stock=table.stock[HAND * seats :])
        case PileSwept(team):
            return _collected(table, team)
        case DealScored(teams):
            totals = tuple(was + team.total for was, team in zip(table.totals, teams, strict=True))
            return replace(table, totals=totals, last_score=teams, scored=True)
    raise ValueError(f"Pişti has no {type(event).__name__}")


def _dealt(before: Pisti | None, deal: DealStarted, seats: int) -> Pisti:
    pile = starting_pile(deal)
    return Pisti(
        deal=deal.deal,
        dealer=deal.dealer,
        turn=(deal.dealer + 1) % seats,
        hands=((),) * seats,
        stock=deal.deck[HAND:],
        pile=pile,
        face_down=pile[:FACE_DOWN],
        seen=shown_first(deal),
        totals=before.totals if before else (0, 0),
        last_score=before.last_score if before else None,
    )


def _collected(table: Pisti, team: int) -> Pisti:
    return replace(table, pile=(), taken=put(table.taken, team, table.taken[team] + table.pile))
