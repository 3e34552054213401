"""The move that the coach would make in your seat."""

import hashlib
from collections.abc import Sequence

from deste import ai
from deste.coach.endgame import appraise, for_points, plays_for_points
from deste.domain.commands import Move
from deste.domain.public import PublicEvent
from deste.domain.view import View


def suggest(view: View, events: Sequence[PublicEvent], warm: bool) -> Move:
    """The expert's move, or in a settled game the top scorer. Only `warm` needs compiling."""
    engine = ai.engine_for("expert", warm=warm)
    move = ai.choose(engine, "expert", view, events, seed(view, "hint"))
    (own,) = appraise(view, events, seed(view, "chance"), warm, [move])
    if plays_for_points(view, own.chance):
        return for_points(view, events, seed(view, "points"), warm, [move])[0].move
    return move


def seed(view: View, purpose: str) -> bytes:
    """Made of public values alone. A bot's seed follows from the deal's key, so it won't do."""
    return hashlib.sha256(f"{purpose}:{view.id}:{view.version}".encode()).digest()
