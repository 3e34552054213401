"""What follows from a move in Pişti."""

from deste.domain.cards import JACK
from deste.domain.chance import Chance
from deste.domain.commands import Move, Play
from deste.domain.events import CardPlayed
from deste.domain.public import Options
from deste.errors import Illegal
from deste.event import Event
from deste.games.pisti.rules.events import DealScored, DealStarted, HandsDealt, PileSwept, PileTaken
from deste.games.pisti.rules.laws import HAND, MAJORITY, bonus, points, takes
from deste.games.pisti.rules.public import PistiScore
from deste.games.pisti.rules.state import Pisti


def start(seats: int, options: Options, chance: Chance) -> list[Event]:
    return _deal(None, seats, options, chance)


def legal(table: Pisti, options: Options) -> tuple[Move, ...]:
    return tuple(map(Play, table.hands[table.turn]))


def move(table: Pisti, options: Options, move: Move, chance: Chance) -> list[Event]:
    if not isinstance(move, Play):
        raise Illegal("cannot_skip", "There is no skipping in Pişti. Play a card.")
    if move.pile is not None:
        raise Illegal("no_such_pile", "Pişti has one pile. Leave `pile` out.")
    played = CardPlayed(table.turn, move.card)
    if not takes(move.card, table.pile):
        return [played]
    last_card = not table.stock and sum(map(len, table.hands)) == 1
    earned = 0 if last_card and not options["last_card_pisti"] else bonus(move.card, table.pile)
    face_down = table.face_down if table.first_taker is None else ()
    return [played, PileTaken(table.turn, len(table.pile) + 1, earned, face_down)]


def proceed(table: Pisti, options: Options, chance: Chance) -> list[Event] | None:
    if any(table.hands):
        return []
    if table.stock:
        return [_next_hands(table)]
    if table.pile:
        seat = table.last_take.seat if table.last_take else table.dealer
        return [PileSwept(seat % 2, len(table.pile))]
    if not table.scored:
        return [_score(table, played_out=True)]
    target = options["target"]
    if isinstance(target, int) and (max(table.totals) < target or len(set(table.totals)) == 1):
        return _deal(table, len(table.hands), options, chance)
    return None


def abandon(table: Pisti) -> list[Event]:
    return [_score(table, played_out=False)]


def _deal(before: Pisti | None, seats: int, options: Options, chance: Chance) -> list[Event]:
    deal = before.deal + 1 if before else 1
    dealer = (before.dealer + 1) % seats if before else chance.dealer(seats)
    deck = chance.deck(deal)
    buried = 0
    if options["jack_up"] == "buried":
        from_the_top = enumerate(reversed(deck[:HAND]))
        buried = next((depth for depth, card in from_the_top if card[0] != JACK), 0)
    return [DealStarted(deal, dealer, deck, buried)]


def _next_hands(table: Pisti) -> HandsDealt:
    seats = len(table.hands)
    starts = (HAND * ((seat - table.dealer - 1) % seats) for seat in range(seats))
    return HandsDealt(tuple(table.stock[at : at + HAND] for at in starts))


def _score(table: Pisti, *, played_out: bool) -> DealScored:
    def score(team: int) -> PistiScore:
        cards = table.taken[team]
        majority = MAJORITY if played_out and len(cards) > len(table.taken[1 - team]) else 0
        return PistiScore(
            cards=len(cards),
            aces=points(card for card in cards if card[0] == "A"),
            jacks=points(card for card in cards if card[0] == JACK),
            two_of_clubs=points({"2C"}.intersection(cards)),
            ten_of_diamonds=points({"TD"}.intersection(cards)),
            majority=majority,
            pistis=table.bonuses[team],
            total=points(cards) + majority + table.bonuses[team],
        )

    return DealScored((score(0), score(1)))
