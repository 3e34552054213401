"""What sets a game apart in lists and statistics, beyond what its state says."""

from collections.abc import Sequence

from msgspec import Struct

from deste import ai
from deste.ai.engines import HEURISTIC, PLAIN, SEARCH
from deste.domain.events import Bot, HintGiven, MoveMade
from deste.domain.outcomes import erased_seats
from deste.domain.redact import redact
from deste.domain.state import Game, fold
from deste.event import Entry
from deste.projections import bonuses


class Marks(Struct, frozen=True, array_like=True):
    """`hinted` are the seats that took a hint. An `unchecked` upload counts for nothing.

    `erased` are the seats that an erasure made resign. `played_for` has, by seat, the number of
    moves that the computer made for a person, and is empty if there were none. `bonuses`
    has the takes that earned one, in the same way.
    """

    hinted: frozenset[int] = frozenset()
    unchecked: bool = False
    erased: frozenset[int] = frozenset()
    played_for: tuple[int, ...] = ()
    bonuses: tuple[int, ...] = ()


def advanced(marks: Marks, game: Game, entries: Sequence[Entry]) -> Marks:
    """`game` is the state after `entries`. An upload's entries come all at once."""
    others = [entry for entry in entries if not isinstance(entry.event, MoveMade)]
    hinted = {entry.event.seat for entry in others if isinstance(entry.event, HintGiven)}
    uploaded = game.offline and entries[0].seq == 1
    return Marks(
        marks.hinted | hinted,
        marks.unchecked or (uploaded and not _checks_out(entries)),
        marks.erased | erased_seats(others),
        _played_for(marks.played_for, game, entries) if game.clock else (),
        bonuses.counted(marks.bonuses, len(game.seats), others),
    )


def _played_for(earlier: tuple[int, ...], game: Game, entries: Sequence[Entry]) -> tuple[int, ...]:
    counts, people = list(earlier or [0] * len(game.seats)), game.people
    for entry in entries:
        if isinstance(move := entry.event, MoveMade) and move.engine and move.seat in people:
            counts[move.seat] += 1
    return tuple(counts) if any(counts) else ()


def _checks_out(entries: Sequence[Entry]) -> bool:
    """Uploads are checked for the first three engines. Any other's moves may have passed."""
    game, folded = None, 0
    for at, entry in enumerate(entries):
        event = entry.event
        if not isinstance(event, MoveMade) or event.engine is None or event.engine == HEURISTIC:
            continue
        game, folded = fold((it.event for it in entries[folded:at]), game), at
        bot = game.seats[event.seat]
        if not isinstance(bot, Bot) or not ai.knows(event.engine, bot.level):
            return False
        if event.engine in (PLAIN, SEARCH):
            continue
        view, seed = redact(game, event.seat), game.chance.bot_seed(game.moves + 1)
        seen = [redact(it, event.seat) for it in entries[:at]]
        if ai.choose(event.engine, bot.level, view, seen, seed) != event.move:
            return False
    return True
