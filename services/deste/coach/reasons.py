"""Why a move is good, or another was worse: a code, the facts behind it, and English."""

from msgspec import Struct

from deste.coach import english
from deste.coach.coaches import COACHES, Points
from deste.coach.point import Facts, Point
from deste.domain.commands import Move
from deste.domain.view import View

_SEARCHED = Point("searched", {})


class Reason(Struct, frozen=True):
    """`text` is English. `code` and `facts` say the same, for wording in another language."""

    code: str
    facts: Facts
    text: str


def why(view: View, move: Move, rather_than: Move | None = None) -> Reason:
    """The most important merit of a move that the search prefers."""
    return worded(_distinguishing(COACHES[view.game].merits, view, move, rather_than) or _SEARCHED)


def why_not(view: View, move: Move, rather_than: Move) -> Reason | None:
    fault = _distinguishing(COACHES[view.game].faults, view, move, rather_than)
    return fault and worded(fault)


def worded(point: Point) -> Reason:
    return Reason(point.code, point.facts, english.SENTENCES[point.code](**point.facts))


def _distinguishing(points: Points, view: View, move: Move, rival: Move | None) -> Point | None:
    """The first point that doesn't hold just as well of the rival."""
    shared = {point.code: point.weight for point in points(view, rival)} if rival else {}
    for point in points(view, move):
        if point.code not in shared or point.weight > shared[point.code]:
            return point
    return None
