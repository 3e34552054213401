"""What follows from a move in Piles."""

from deste.domain.cards import colour
from deste.domain.chance import Chance
from deste.domain.commands import Move, Play, Skip
from deste.domain.events import CardPlayed, TurnSkipped
from deste.domain.public import Options
from deste.errors import Illegal
from deste.event import Event
from deste.games.piles.rules.events import CastleBuilt, CastleScored
from deste.games.piles.rules.laws import (
    HAND,
    PILES,
    SEATS,
    castle_points,
    may_cover,
    points,
    strength,
    value,
)
from deste.games.piles.rules.public import PilesScore
from deste.games.piles.rules.state import Piles

_TURNS = SEATS * HAND


def start(seats: int, options: Options, chance: Chance) -> list[Event]:
    dealer, deck = chance.dealer(seats), chance.deck(1)
    hands = tuple(deck[(seat - dealer - 1) % seats : _TURNS : seats] for seat in range(seats))
    return [CastleBuilt(dealer, deck[_TURNS:], hands)]


def legal(table: Piles, options: Options) -> tuple[Move, ...]:
    tops, cover = table.tops, options["cover"]
    plays = (
        Play(card, pile)
        for card in table.hands[table.turn]
        for pile in range(PILES)
        if may_cover(card, pile, tops, cover)
    )
    return (*plays, Skip())


def move(table: Piles, options: Options, move: Move, chance: Chance) -> list[Event]:
    seat = table.turn
    if not isinstance(move, Play):
        turn = _TURNS - sum(map(len, table.hands)) + 1
        return [TurnSkipped(seat, chance.forfeit(turn, table.hands[seat]))]
    card, pile, tops, cover = move.card, move.pile, table.tops, options["cover"]
    if pile is None or not 0 <= pile < PILES:
        raise Illegal("no_such_pile", f"Say which `pile` the card goes on, from 0 to {PILES - 1}.")
    if not may_cover(card, pile, tops, cover):
        raise Illegal(
            "value_too_low",
            f"{card} counts {strength(card, pile, tops, cover)} on pile {pile}, and must beat "
            f"{tops[pile]}, which counts {value(tops[pile], pile, tops)}.",
        )
    return [CardPlayed(seat, card, pile)]


def proceed(table: Piles, options: Options, chance: Chance) -> list[Event] | None:
    if any(table.hands):
        return []
    return None if table.score else abandon(table)


def abandon(table: Piles) -> list[Event]:
    return [CastleScored((_score(table, 0), _score(table, 1)))]


def _score(table: Piles, team: int) -> PilesScore:
    forfeits = tuple(card for seat, card in table.forfeits if seat % 2 == team)
    if table.colours is None:
        return PilesScore(None, 0, 0, forfeits, 0, 0)
    own = table.colours[team]
    piles = sum(colour(top) == own for top in table.tops)
    in_castle, forfeited = castle_points(table.castle, own), points(forfeits, own)
    return PilesScore(own, piles, in_castle, forfeits, forfeited, in_castle + forfeited)
