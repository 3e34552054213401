"""One game between two entrants, on the same rules and views that the server uses."""

import hashlib
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from deste.domain.commands import Cut, Move
from deste.domain.decide import advance, create
from deste.domain.events import Human
from deste.domain.public import Options, PublicEvent
from deste.domain.redact import redact
from deste.domain.state import Game, evolve
from deste.domain.view import View
from deste.event import Entry, Event


@dataclass(frozen=True)
class Turn:
    """What an entrant is given. Only the one that peeks reads `game`."""

    view: View
    events: Sequence[PublicEvent]
    seed: bytes
    game: Game


Entrant = Callable[[Turn], Move]


@dataclass(frozen=True)
class Setup:
    game: str
    seats: int
    options: Options = field(default_factory=dict)
    seed: str = "arena"


@dataclass(frozen=True)
class GameOutcome:
    """For the first entrant: its margin, and the CPU nanoseconds of each move that had a choice."""

    margin: int
    thinking: list[int]


def play(setup: Setup, deal: int, side: int, first: Entrant, second: Entrant) -> GameOutcome:
    """The numbered deal of this setup, with `first` in every seat of the team `side`."""
    secret = hashlib.sha256(f"{setup.seed}:{deal}".encode(errors="replace")).hexdigest()
    created = create("arena", setup.game, [Human("Bot")] * setup.seats, setup.options, secret)
    game = evolve(None, created)
    log: list[Event] = [created]
    for seat in range(setup.seats):
        events, game = advance(game, seat, Cut("arena"))
        log += events
    seen: list[list[PublicEvent]] = [[] for _ in range(setup.seats)]
    thinking = []
    while game.turn is not None:
        seat = game.turn
        told = seen[seat]
        told += [redact(Entry(at + 1, 0, log[at]), seat) for at in range(len(told), len(log))]
        turn = Turn(redact(game, seat), told, game.chance.bot_seed(game.moves + 1), game)
        start = time.thread_time_ns()
        move = (first if seat % 2 == side else second)(turn)
        if seat % 2 == side and len(turn.view.legal) > 1:
            thinking.append(time.thread_time_ns() - start)
        events, game = advance(game, seat, move)
        log += events
    assert game.result
    return GameOutcome(game.result.scores[side] - game.result.scores[1 - side], thinking)
