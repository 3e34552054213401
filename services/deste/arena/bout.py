"""One game between two entrants, on the same rules and views that the server uses."""

import hashlib
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from deste.rules.commands import Cut, Move
from deste.rules.decide import advance, create
from deste.rules.events import Entry, Event, Human
from deste.rules.game import Game, evolve
from deste.rules.seen import Options
from deste.rules.sight import see
from deste.rules.view import SeenEvent, View


@dataclass(frozen=True)
class Turn:
    """All that an entrant is handed. Only the one that peeks opens `game`."""

    view: View
    events: Sequence[SeenEvent]
    seed: bytes
    game: Game


Entrant = Callable[[Turn], Move]


@dataclass(frozen=True)
class Terms:
    game: str
    seats: int
    options: Options = field(default_factory=dict)
    seed: str = "arena"


@dataclass(frozen=True)
class Bout:
    """For the first entrant: its margin, and the CPU nanoseconds of each move that had a choice."""

    margin: int
    thinking: list[int]


def play(terms: Terms, deal: int, side: int, first: Entrant, second: Entrant) -> Bout:
    """The numbered deal of these terms, with `first` in every seat of the team `side`."""
    secret = hashlib.sha256(f"{terms.seed}:{deal}".encode(errors="replace")).hexdigest()
    created = create("arena", terms.game, [Human("Bot")] * terms.seats, terms.options, secret)
    game = evolve(None, created)
    log: list[Event] = [created]
    for seat in range(terms.seats):
        events, game = advance(game, seat, Cut("arena"))
        log += events
    seen: list[list[SeenEvent]] = [[] for _ in range(terms.seats)]
    thinking = []
    while game.turn is not None:
        seat = game.turn
        told = seen[seat]
        told += [see(Entry(at + 1, 0, log[at]), seat) for at in range(len(told), len(log))]
        turn = Turn(see(game, seat), told, game.chance.bot_seed(game.moves + 1), game)
        start = time.thread_time_ns()
        move = (first if seat % 2 == side else second)(turn)
        if seat % 2 == side and len(turn.view.legal) > 1:
            thinking.append(time.thread_time_ns() - start)
        events, game = advance(game, seat, move)
        log += events
    assert game.result
    return Bout(game.result.scores[side] - game.result.scores[1 - side], thinking)
