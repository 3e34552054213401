"""Arena games at the tables where people play: one seat at one level, and the rest at another.

`python -m tests.bench.ratings.games GAME` plays them, and writes `GAME.json` beside this file.
"""

import json
import sys
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from deste import ai
from deste.arena.entrants import entrant
from deste.arena.game import Setup, play

# By game and seats: the deals for each pair of the cheap levels, and for the expert at each table.
DEALS = {"pisti": {2: (400, 200), 4: (150, 25)}, "piles": {4: (100, 120)}}
CHEAP = ("easy", "medium", "hard")
EXPERTS_TABLES = ("medium", "hard")


class Matchup(NamedTuple):
    seats: int
    player: str
    others: str
    won: int
    drawn: int
    lost: int


def recorded(game):
    return [Matchup(*row) for row in json.loads(_file(game).read_text())]


def matchup(game, seats, player, others, deals):
    setup = Setup(game, seats, seed=f"ratings:{player}:{others}")
    own, rest = entrant(game, player), entrant(game, others)

    def team(turn):
        return own(turn) if turn.view.you < 2 else rest(turn)

    margins = [play(setup, n, side, team, rest).margin for n in range(deals) for side in (0, 1)]
    won, lost = sum(it > 0 for it in margins), sum(it < 0 for it in margins)
    return Matchup(seats, player, others, won, len(margins) - won - lost, lost)


def main(game):
    ai.warm_up()
    rows = []
    for seats, (cheap, costly) in DEALS[game].items():
        rows += [matchup(game, seats, *pair, cheap) for pair in permutations(CHEAP, 2)]
        rows += [matchup(game, seats, "expert", others, costly) for others in EXPERTS_TABLES]
    _file(game).write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n")


def _file(game):
    return Path(__file__).with_name(f"{game}.json")


if __name__ == "__main__":
    main(sys.argv[1])
