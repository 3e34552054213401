"""Values Piles moves in plain Python: see `deste.coach.coaches.RoughModel`."""

from collections.abc import Sequence

from deste.domain.cards import Card
from deste.domain.commands import Move
from deste.domain.view import View
from deste.games.piles.bots.heuristic import weigh
from deste.games.piles.bots.plain import CANDIDATES, play_out
from deste.games.piles.rules.laws import points
from deste.games.piles.rules.public import PilesTable

WORLDS = 30


def known_cards(view: View) -> set[Card]:
    table = PilesTable.of(view.table)
    return {*view.hand, *table.forfeits}.union(*table.castle)


def candidates(view: View) -> Sequence[Move]:
    return sorted(view.legal, key=weigh(view).__getitem__)[-CANDIDATES:]


def lead(view: View, unseen: list[Card], own: list[Card], move: Move) -> int:
    assert view.you is not None
    table, us = PilesTable.of(view.table), view.you % 2
    if table.colours is None:
        return 0
    so_far = points(table.forfeits, table.colours[us])
    for seat, skips in enumerate(table.skips):
        forfeits = [unseen.pop() for _ in range(skips * (seat != view.you))]
        so_far += points(forfeits, table.colours[seat % 2]) * (1 if seat % 2 == us else -1)
    return so_far + play_out(view, table, unseen, own, move)


def chance(view: View, lead: int) -> float:
    return 0.5 if lead == 0 else float(lead > 0)
