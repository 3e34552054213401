"""A plain sampling search for Pişti, in Python alone: deal the unseen cards, and play them out."""

from collections.abc import Sequence

from deste.ai.dice import Dice
from deste.domain.cards import DECK, JACK, RANKS, Card
from deste.domain.commands import Level, Move, Play
from deste.domain.public import PublicEvent
from deste.domain.view import View
from deste.games.pisti.rules.laws import HAND, MAJORITY, bonus, points, takes
from deste.games.pisti.rules.public import PistiTable

WORLDS = 80
_RANKS = {rank: at for at, rank in enumerate(RANKS)}


def choose(level: Level, view: View, events: Sequence[PublicEvent], dice: Dice) -> Move:
    table = view.table
    assert isinstance(table, PistiTable)
    known = {*table.seen, *table.face_down_taken, *view.hand}
    unseen = [card for card in DECK if card not in known]
    margins = dict.fromkeys(view.hand, 0)
    for _ in range(WORLDS):
        world = dice.shuffled(unseen)
        for card in view.hand:
            margins[card] += play_out(view, table, world.copy(), card)
    return Play(dice.best(view.hand, margins.__getitem__))


def play_out(view: View, table: PistiTable, unseen: list[Card], card: Card) -> int:
    """The points that our team gains on the other from here to the end of the deal."""
    assert view.you is not None
    seat, seats, stock = view.you, len(table.hands), table.stock
    hands = [
        list(view.hand) if at == seat else [unseen.pop() for _ in range(held)]
        for at, held in enumerate(table.hands)
    ]
    pile = [unseen.pop() for _ in range(min(table.face_down, len(unseen) - stock))]
    pile += table.pile
    counts = [sum(shown[0] == rank for shown in table.seen) for rank in _RANKS]
    scores, taken = [0, 0], list(table.taken)
    last = (table.last_take.seat if table.last_take else view.dealer or 0) % 2
    while True:
        hands[seat].remove(card)
        counts[_RANKS[card[0]]] += 1
        over = not stock and not any(hands)
        if takes(card, pile):
            last = seat % 2
            if view.options["last_card_pisti"] or not over:
                scores[last] += bonus(card, pile)
            scores[last] += points((*pile, card))
            taken[last] += len(pile) + 1
            pile = []
        else:
            pile.append(card)
        if over:
            break
        seat = (seat + 1) % seats
        if not hands[seat]:
            hands = [[unseen.pop() for _ in range(HAND)] for _ in range(seats)]
            stock -= HAND * seats
        card = _sensible(hands[seat], pile, counts)
    scores[last] += points(pile)
    taken[last] += len(pile)
    if taken[0] != taken[1]:
        scores[taken[1] > taken[0]] += MAJORITY
    return scores[view.you % 2] - scores[1 - view.you % 2]


def _sensible(hand: list[Card], pile: list[Card], counts: list[int]) -> Card:
    top = pile[-1][0] if pile else None
    choice, most = hand[0], -2
    for card in hand:
        if card[0] == top:
            return card
        worth = counts[_RANKS[card[0]]] if card[0] != JACK else 9 if len(pile) > 1 else -1
        if worth > most:
            choice, most = card, worth
    return choice
