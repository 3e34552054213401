from msgspec import Struct
from msgspec.structs import replace

from deste.domain.cards import RANKS, Card, Cards, put, without
from deste.domain.commands import Move, Play
from deste.domain.events import CardPlayed, MoveMade
from deste.domain.public import PublicEvent, PublicTable
from deste.errors import Illegal
from deste.event import Event


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Double(Move, frozen=True, tag="double"):
    card: Card


class ThreeDealt(Event, frozen=True, tag="three_dealt"):
    dealer: int
    hands: tuple[Cards, ...]


class CardDoubled(MoveMade, frozen=True, tag="card_doubled"):
    card: Card
    engine: str | None = None

    @property
    def move(self):
        return Double(self.card)


class Table(Struct, frozen=True, array_like=True, tag="double"):
    dealer: int
    turn: int
    hands: tuple[Cards, ...]
    totals: tuple[int, ...] = (0, 0)
    doubled: tuple[bool, ...] = (False, False)


class DoubleTable(PublicTable, frozen=True, tag="double"):
    totals: tuple[int, ...]
    hands: tuple[int, ...]
    doubled: tuple[bool, ...]

    @property
    def running_score(self):
        return self.totals


class ThreeDealtSeen(PublicEvent, frozen=True, tag="three_dealt"):
    hand: Cards | None = None


class CardDoubledSeen(PublicEvent, frozen=True, tag="card_doubled"):
    seat: int
    card: Card


def worth(move):
    return (RANKS.index(move.card[0]) + 1) * (2 if isinstance(move, Double) else 1)


def start(seats, options, chance):
    deck = chance.deck(1)
    return [ThreeDealt(chance.dealer(seats), (deck[:3], deck[3:6]))]


def legal(table, options):
    kinds = (Play,) if table.doubled[table.turn] else (Play, Double)
    return tuple(kind(card) for kind in kinds for card in table.hands[table.turn])


def move(table, options, move, chance):
    if move not in legal(table, options):
        raise Illegal("cannot_double", "Play a card that you hold, and double only once.")
    return [(CardDoubled if isinstance(move, Double) else CardPlayed)(table.turn, move.card)]


def proceed(table, options, chance):
    return [] if any(table.hands) else None


def abandon(table):
    return []


def evolve(table, event, seats):
    if isinstance(event, ThreeDealt):
        return Table(event.dealer, 1 - event.dealer, event.hands)
    seat = event.seat
    return replace(
        table,
        turn=1 - seat,
        hands=put(table.hands, seat, without(table.hands[seat], event.card)),
        totals=put(table.totals, seat, table.totals[seat] + worth(event.move)),
        doubled=put(table.doubled, seat, table.doubled[seat] or isinstance(event, CardDoubled)),
    )


def redact_table(table, viewer):
    return DoubleTable(table.totals, tuple(map(len, table.hands)), table.doubled)


def redact_event(event, seq, at, viewer):
    if isinstance(event, ThreeDealt):
        return ThreeDealtSeen(seq, at, None if viewer is None else event.hands[viewer])
    return CardDoubledSeen(seq, at, event.seat, event.card)
