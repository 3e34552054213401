"""Games played straight on the rules, with no server."""

import json
import random
from pathlib import Path

from deste.domain.commands import Cut, Play, Skip
from deste.domain.decide import advance, create
from deste.domain.events import Human
from deste.domain.redact import redact
from deste.domain.state import evolve
from deste.event import Entry

VECTORS = [
    {"game": game} | json.loads(line)
    for game in ("pisti", "piles")
    for line in (Path(__file__).parents[1] / "vectors" / f"{game}.jsonl").read_text().splitlines()
]

VARIANTS = [
    ("pisti", seats, {"target": target, "last_card_pisti": last, "jack_up": jack})
    for seats in (2, 4)
    for target in (None, 101, 151)
    for last in (True, False)
    for jack in ("stays", "buried")
] + [("piles", 4, {"cover": cover}) for cover in ("value", "rank")]

START = 1_800_000_000_000


class SimulatedGame:
    """A game and its log. Each command takes a second."""

    def __init__(self, game, seats, options=None, secret="ab" * 32, **settings):
        if isinstance(seats, int):
            seats = [Human(f"Player {seat}", f"p{seat}") for seat in range(seats)]
        created = create("0" + secret[:19], game, seats, options or {}, secret, **settings)
        self.game = evolve(None, created)
        self.entries = [Entry(1, START, created)]

    def do(self, seat, command):
        events, self.game = advance(self.game, seat, command)
        last = self.entries[-1]
        self.entries += [Entry(last.seq + n, last.at + 1000, e) for n, e in enumerate(events, 1)]
        return events

    def cut(self, *cuts):
        for at, seat in enumerate(self.game.uncut):
            self.do(seat, Cut(cuts[at] if cuts else f"cut{seat}"))
        return self

    def view(self, seat):
        return redact(self.game, seat)

    def events(self, seat):
        return [redact(entry, seat) for entry in self.entries]

    def play_randomly(self, rng, moves=10_000):
        while moves and self.game.turn is not None:
            legal = self.view(self.game.turn).legal
            skips = Skip() in legal and rng.random() < 0.2
            self.do(self.game.turn, Skip() if skips else rng.choice(legal))
            moves -= 1
        return self


def random_game(seed, game="pisti", seats=2, options=None, moves=10_000):
    rng = random.Random(seed)
    return (
        SimulatedGame(game, seats, options, rng.randbytes(32).hex()).cut().play_randomly(rng, moves)
    )


def vector_move(text):
    seat, card, *pile = text.split()
    return int(seat), Skip() if card == "skip" else Play(card, *map(int, pile))
