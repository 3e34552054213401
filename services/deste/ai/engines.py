"""The engines of this release, and which level uses which.

A stored move is verified by asking its engine again, so a released engine never changes: new
behaviour needs a new name.
"""

from collections.abc import Sequence

from deste.ai.bots import BOTS, Bots, Engine
from deste.ai.dice import Dice
from deste.domain.commands import Level, Move
from deste.domain.public import PublicEvent
from deste.domain.view import View

HEURISTIC, PLAIN, SEARCH = "thumb-1", "plain-1", "search-1"

_LEVELS = {HEURISTIC: ("easy", "medium"), PLAIN: ("hard", "expert"), SEARCH: ("hard", "expert")}


def engine_for(level: Level, *, warm: bool) -> str:
    """The engine to record with a move. Until `warm_up` has run, one that needs no compiling."""
    return HEURISTIC if knows(HEURISTIC, level) else SEARCH if warm else PLAIN


def knows(engine: str, level: str) -> bool:
    return level in _LEVELS.get(engine, ())


def is_instant(engine: str) -> bool:
    """Whether a move is cheap enough to choose on an event loop."""
    return engine == HEURISTIC


def choose(
    engine: str, level: Level, view: View, events: Sequence[PublicEvent], seed: bytes
) -> Move:
    """The same move for the same arguments, in any process and on any processor.

    `events` are the game's events up to `view`, as its seat saw them. Instant engines ignore them.
    """
    if not knows(engine, level):
        raise ValueError(f"This release has no engine {engine!r} for the level {level!r}.")
    if not view.legal:
        raise ValueError("It is not this seat's turn.")
    if len(view.legal) == 1:
        return view.legal[0]
    return _engine(BOTS[view.game], engine)(level, view, events, Dice(seed))


def warm_up() -> None:
    """Compiles the searches, or loads them from the cache."""
    for bots in BOTS.values():
        bots.load_search().warm_up()


def _engine(bots: Bots, name: str) -> Engine:
    if name == SEARCH:
        return bots.load_search().choose
    return bots.plain if name == PLAIN else bots.heuristic
