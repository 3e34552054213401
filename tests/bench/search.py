"""Rollouts a second of the expert's search, compiled and as plain Python, by CPU time.

A Piles rollout plays an imagined game to its end. A Pişti rollout is one order of our cards, played
to the end of the hand and evaluated. Both include their share of imagining the hidden cards.
"""

import json
import os
import subprocess
import sys
import time
from math import factorial

from deste import ai
from deste.ai.dice import Dice
from deste.games.piles.bots import search as piles
from deste.games.pisti.bots import search as pisti
from tests.support.games import SimulatedGame

SECONDS = 3
TABLES = {"Pişti for two": ("pisti", 2), "Pişti for four": ("pisti", 4), "Piles": ("piles", 4)}


def positions(game, seats):
    """Every position with a choice in one game between medium bots."""
    sim = SimulatedGame(game, seats).cut()
    while (seat := sim.game.turn) is not None:
        view = sim.view(seat)
        if len(view.legal) > 1:
            yield view, sim.events(seat)
        sim.do(seat, ai.choose("thumb-1", "medium", view, (), b"seed"))


def rate(game, seats, compiled):
    analyse = {"pisti": pisti, "piles": piles}[game].Analysis
    analyses = [(analyse(*at, Dice(b"seed")), at[0]) for at in positions(game, seats)]
    for analysis, _ in analyses:
        analysis.worlds //= 1 if compiled else 8
    rollouts, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        for analysis, view in analyses:
            moves = analysis.candidates()
            analysis.among(moves).batch(range(len(moves)))
            orders = factorial(len(view.hand)) if game == "pisti" else len(moves)
            rollouts += analysis.worlds * orders
    return rollouts / (time.process_time() - start)


def main():
    compiled = "NUMBA_DISABLE_JIT" not in os.environ
    ai.warm_up()
    rates = {name: rate(*table, compiled) for name, table in TABLES.items()}
    if not compiled:
        print(json.dumps(rates))
        return
    command, variables = [sys.executable, "-m", __spec__.name], {"NUMBA_DISABLE_JIT": "1"}
    plain = json.loads(subprocess.check_output(command, env=os.environ | variables))
    for name, fast in rates.items():
        slow = plain[name]
        print(f"{name}: {fast:,.0f} rollouts/s compiled, {slow:,.0f} in Python, {fast / slow:.0f}×")


if __name__ == "__main__":
    main()
