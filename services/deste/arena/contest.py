"""Many deals between two entrants, spread over the processor's cores."""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context

from deste import ai
from deste.arena.entrants import COMPILED, entrant
from deste.arena.game import GameOutcome, Setup, play
from deste.errors import DesteError


def contest(
    setup: Setup, first: str, second: str, deals: int, workers: int
) -> Iterator[tuple[GameOutcome, GameOutcome]]:
    """Each deal from both sides, in order. The games don't depend on the number of workers."""
    # Once here, so that the workers find the cache and don't each compile.
    _warm_up(first, second)
    both_sides = partial(_both_sides, setup, first, second)
    if workers == 1:
        yield from map(both_sides, range(deals))
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), partial(_start, first, second))
    try:
        yield from pool.map(both_sides, range(deals), chunksize=4)
    except BrokenProcessPool as error:
        detail = f"A process died while {first} played {second}. Did a bot crash or exit?"
        raise DesteError("bot_failed", detail) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _warm_up(*names: str) -> None:
    if COMPILED.intersection(names):
        ai.warm_up()


def _start(*names: str) -> None:
    # Ctrl-C reaches every process, and the parent answers it for all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _warm_up(*names)


def _both_sides(
    setup: Setup, first: str, second: str, deal: int
) -> tuple[GameOutcome, GameOutcome]:
    entrants = entrant(setup.game, first), entrant(setup.game, second)
    return play(setup, deal, 0, *entrants), play(setup, deal, 1, *entrants)
