"""The proof that the computer did not peek."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from deste import ai
from deste.domain import events as e
from deste.domain.commands import STAND_IN, ComputerMove, Level
from deste.domain.decide import cause
from deste.domain.public import PublicEvent
from deste.domain.redact import redact
from deste.domain.state import Game
from deste.event import Entry, Event
from deste.records.errors import Unsound
from deste.records.words import move_in_words


def is_searched(event: Event) -> bool:
    """Whether this is a move that takes a search to make again."""
    engine = event.engine if isinstance(event, e.MoveMade) else None
    return engine is not None and ai.knows(engine, "expert")


class ComputerCheck:
    """Makes each of the computer's moves again, from what that seat had seen and nothing else."""

    def __init__(self, *, searches: bool = True) -> None:
        self._searches = searches
        self.checked = 0
        self.unchecked: Counter[tuple[str, str]] = Counter()
        self._entries: list[Entry] = []
        self._seen: dict[int, list[PublicEvent]] = {}

    def watching(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        for entry in entries:
            yield entry
            self._entries.append(entry)

    def check(self, entry: Entry, game: Game) -> None:
        seat, command = cause(game, entry.event) or (0, None)
        if not isinstance(command, ComputerMove):
            return
        occupant = game.seats[seat]
        level = occupant.level if isinstance(occupant, e.Bot) else STAND_IN
        if not ai.knows(command.engine, level):
            if any(ai.knows(command.engine, other) for other in get_args(Level)):
                detail = f"the engine {command.engine} never plays the {level} level."
                raise Unsound("engine_level", detail, entry.seq)
            self.unchecked[command.engine, level] += 1
            return
        if not self._searches and is_searched(entry.event):
            return
        seen = self._seen.setdefault(seat, [])
        seen += [redact(earlier, seat) for earlier in self._entries[len(seen) :]]
        seed = game.chance.bot_seed(game.moves + 1)
        chosen = ai.choose(command.engine, level, redact(game, seat), seen, seed)
        if chosen != command.move:
            detail = (
                f"the computer in seat {seat} {move_in_words(command.move)}, but from that "
                f"seat's view alone the {level} level {move_in_words(chosen)}."
            )
            raise Unsound("computer", detail, entry.seq)
        self.checked += 1
