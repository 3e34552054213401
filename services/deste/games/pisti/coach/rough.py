"""Values Pişti moves in plain Python: see `deste.coach.coaches.RoughModel`."""

from collections.abc import Sequence
from statistics import NormalDist

from deste.domain.cards import Card
from deste.domain.commands import Move, Play
from deste.domain.view import View
from deste.games.pisti.bots.plain import play_out
from deste.games.pisti.rules.public import PistiTable

WORLDS = 100
# A deal gives out about so many points, and its margin spreads by about so many.
_DEAL_POINTS, _DEAL_SPREAD = 15, 18


def known_cards(view: View) -> set[Card]:
    table = PistiTable.of(view.table)
    return {*view.hand, *table.seen, *table.face_down_taken}


def candidates(view: View) -> Sequence[Move]:
    return view.legal


def lead(view: View, unseen: list[Card], own: list[Card], move: Move) -> int:
    assert isinstance(move, Play) and view.you is not None
    table, us = PistiTable.of(view.table), view.you % 2
    score = table.running_score
    return score[us] - score[1 - us] + play_out(view, table, unseen, move.card)


def chance(view: View, lead: int) -> float:
    if isinstance(target := view.options["target"], int):
        deals_after_this = (target - max(PistiTable.of(view.table).totals)) / _DEAL_POINTS - 1
        if deals_after_this > 0:
            return NormalDist(0, _DEAL_SPREAD * deals_after_this**0.5).cdf(lead)
    return 0.5 if lead == 0 else float(lead > 0)
