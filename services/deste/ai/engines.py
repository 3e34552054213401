"""The engines of this release, and which level uses which.

A stored move is verified by asking its engine again, so a released engine never changes: new
behaviour needs a new name.
"""

from collections.abc import Callable, Sequence
from importlib import import_module

from deste.ai.dice import Dice
from deste.domain.commands import Level, Move
from deste.domain.view import SeenEvent, View

HEURISTIC, PLAIN, SEARCH = "thumb-1", "plain-1", "search-1"

Engine = Callable[[Level, View, Sequence[SeenEvent], Dice], Move]

# Each game's package has a module of this name, whose `choose` is a Mind.
_MODULES = {HEURISTIC: "heuristic", PLAIN: "plain", SEARCH: "search"}
_LEVELS = {HEURISTIC: ("easy", "medium"), PLAIN: ("hard", "expert"), SEARCH: ("hard", "expert")}


def engine_for(level: Level, *, warm: bool) -> str:
    """The engine to record with a move. Until `warm_up` has run, one that needs no compiling."""
    return HEURISTIC if knows(HEURISTIC, level) else SEARCH if warm else PLAIN


def knows(engine: str, level: str) -> bool:
    return level in _LEVELS.get(engine, ())


def is_instant(engine: str) -> bool:
    """Whether a move is cheap enough to choose on an event loop."""
    return engine == HEURISTIC


def choose(engine: str, level: Level, view: View, events: Sequence[SeenEvent], seed: bytes) -> Move:
    """The same move for the same arguments, in any process and on any processor.

    `events` are the game's events up to `view`, as its seat saw them. Instant engines ignore them.
    """
    if not knows(engine, level):
        raise ValueError(f"This release has no engine {engine!r} for the level {level!r}.")
    if not view.legal:
        raise ValueError("It is not this seat's turn.")
    if len(view.legal) == 1:
        return view.legal[0]
    mind: Engine = import_module(f"deste.games.{view.game}.bots.{_MODULES[engine]}").choose
    return mind(level, view, events, Dice(seed))


def warm_up() -> None:
    """Compiles the searches, or loads them from the cache."""
    import_module("deste.ai.rehearsal").rehearse()
