"""The move that the coach would make in your seat."""

import hashlib
from collections.abc import Sequence

from deste import ai
from deste.domain.commands import Move
from deste.domain.public import PublicEvent
from deste.domain.view import View


def suggest(view: View, events: Sequence[PublicEvent], warm: bool) -> Move:
    """The expert's move. Unless `warm`, from an engine that needs no compiling."""
    engine = ai.engine_for("expert", warm=warm)
    return ai.choose(engine, "expert", view, events, seed(view, "hint"))


def seed(view: View, purpose: str) -> bytes:
    """Made of public values alone. A bot's seed follows from the deal's key, so it won't do."""
    return hashlib.sha256(f"{purpose}:{view.id}:{view.version}".encode()).digest()
