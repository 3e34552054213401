"""Seeded positions with the moves that `search-1` makes in them, for the app's twin to match.

`python -m tests.web.positions [FIRST_SEED]` prints one game a line until its reader stops.
"""

import random
import sys
from itertools import count

import msgspec

from deste import ai
from deste.domain.commands import Skip
from tests.support.games import VARIANTS, SimulatedGame

PISTI = [variant for variant in VARIANTS if variant[0] == "pisti"]
PILES = [variant for variant in VARIANTS if variant[0] == "piles"]

# The search infers each seat's habit, so the games need players of every kind.
STYLES = ("search", "search", "medium", "easy", "random", "skipping")

# A match has about ten times the turns of a deal.
SHARE_OF_A_MATCH = 0.12


def search(position, events):
    level, view, seed = position["level"], position["view"], bytes(position["seed"])
    return ai.choose("search-1", level, view, events[: position["events"]], seed)


def move_by(style, view, rng):
    if style == "skipping" and Skip() in view.legal and rng.random() < 0.9:
        return Skip()
    if style in ("random", "skipping"):
        return rng.choice(view.legal)
    level = "easy" if style == "easy" else "medium"
    return ai.choose("thumb-1", level, view, (), rng.randbytes(4))


def game(seed, variant, styles=STYLES, levels=("hard", "expert")):
    """Each seat's events, and positions with a choice, which say how many events precede them."""
    rng = random.Random(seed)
    name, seats, options = variant
    sim = SimulatedGame(name, seats, options, rng.randbytes(32).hex()).cut()
    teams = [rng.choice(styles) for _ in range(2)]
    players = [rng.choice([teams[seat % 2], rng.choice(styles)]) for seat in range(seats)]
    share = SHARE_OF_A_MATCH if options.get("target") else 1
    positions = []
    while (seat := sim.game.turn) is not None:
        view = sim.view(seat)
        move = move_by(players[seat], view, rng)
        if len(view.legal) > 1 and rng.random() < share:
            position = {"view": view, "events": len(sim.entries), "level": rng.choice(levels)}
            position["seed"] = list(rng.randbytes(4))
            position["move"] = search(position, sim.events(seat))
            positions.append(position)
            if players[seat] == "search":
                move = position["move"]
        sim.do(seat, move)
    events = [sim.events(seat) for seat in range(seats)]
    return {"seed": seed, "events": events, "positions": positions}


if __name__ == "__main__":
    for number in count(int(sys.argv[1]) if sys.argv[1:] else 0):
        variants = PILES if number % 2 else PISTI
        line = msgspec.json.encode(game(number, variants[number // 2 % len(variants)]))
        sys.stdout.buffer.write(line + b"\n")
