"""A plain sampling search for Piles, in Python alone: deal the unseen cards, and play them out."""

from collections.abc import Sequence

from deste.ai.dice import Dice
from deste.domain.cards import DECK, Card, Colour, colour, other
from deste.domain.commands import Level, Move, Play, Skip
from deste.domain.public import PublicEvent
from deste.domain.view import View
from deste.games.piles.bots.heuristic import weigh
from deste.games.piles.rules.laws import (
    PILES,
    POINTS,
    RANK,
    SEATS,
    castle_points,
    may_cover,
    points,
)
from deste.games.piles.rules.public import PilesTable

CANDIDATES = 4
# Shared among the worlds, so that a short endgame is sampled more often.
TURNS = 800
_COLOUR = {card: colour(card) for card in DECK}


def choose(level: Level, view: View, events: Sequence[PublicEvent], dice: Dice) -> Move:
    table = view.table
    assert isinstance(table, PilesTable)
    worths = weigh(view)
    moves = sorted(view.legal, key=lambda move: -worths[move])[:CANDIDATES]
    if table.colours is None:
        return moves[0]
    known = {*view.hand, *table.forfeits}.union(*table.castle)
    unseen = [card for card in DECK if card not in known]
    worlds = TURNS // (sum(table.hands) + SEATS)
    # So few worlds are noisy, and the rule of thumb steadies them.
    margins = {move: worths[move] * worlds // 16 for move in moves}
    for _ in range(worlds):
        world, own = dice.shuffled(unseen), dice.shuffled(view.hand)
        for move in moves:
            margins[move] += play_out(view, table, world.copy(), own.copy(), move)
    return dice.best(moves, margins.__getitem__)


def play_out(view: View, table: PilesTable, unseen: list[Card], own: list[Card], move: Move) -> int:
    """Our team's margin in the castle and in the cards yet to be forfeited."""
    assert view.you is not None and table.colours is not None
    seat, colours = view.you, table.colours
    hands = [
        own if at == seat else [unseen.pop() for _ in range(held)]
        for at, held in enumerate(table.hands)
    ]
    castle = [list(pile) for pile in table.castle]
    tops = [pile[-1] for pile in castle]
    stakes = [sum(POINTS[card] for card in pile) for pile in castle]
    scores = [0, 0]
    while True:
        if isinstance(move, Play) and move.pile is not None:
            hands[seat].remove(move.card)
            castle[move.pile].append(move.card)
            tops[move.pile] = move.card
            stakes[move.pile] += POINTS[move.card]
        else:
            scores[seat % 2] += points([hands[seat].pop()], colours[seat % 2])
        seat = (seat + 1) % SEATS
        if not hands[seat]:
            break
        move = _sensible(hands[seat], tops, stakes, colours[seat % 2], view.options["cover"])
    ours = colours[view.you % 2]
    forfeited = scores[view.you % 2] - scores[1 - view.you % 2]
    return castle_points(castle, ours) - castle_points(castle, other(ours)) + forfeited


def _sensible(
    hand: list[Card], tops: list[Card], stakes: list[int], ours: Colour, cover: object
) -> Move:
    """Takes the richest pile that it can with its highest card, if that is worth a turn."""
    cards = [card for card in hand if _COLOUR[card] == ours]
    if not cards:
        return Skip()
    card = max(cards, key=RANK.__getitem__)
    choice, most = None, 0 if len(hand) < 3 else 2
    for at in range(PILES):
        if stakes[at] > most and _COLOUR[tops[at]] != ours and may_cover(card, at, tops, cover):
            choice, most = at, stakes[at]
    return Skip() if choice is None else Play(card, choice)
