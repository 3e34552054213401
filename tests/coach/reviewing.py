"""Games played and reviewed with no server."""

import random

from deste import ai
from deste.coach.estimates import estimate, is_settled
from deste.coach.review import sum_up
from deste.history import GameHistory
from deste.workers.bots.coaching import turns_of
from tests.support.games import random_game


def played_by(level, seed, game="pisti", seats=2, options=None, rival="medium"):
    """A game in which seat 0 plays at `level`."""
    sim, rng = random_game(seed, game, seats, options, moves=0), random.Random(seed)
    while (seat := sim.game.turn) is not None:
        its = rival if seat else level
        engine = ai.engine_for(its, warm=True)
        seen = () if ai.is_instant(engine) else sim.events(seat)
        sim.do(seat, ai.choose(engine, its, sim.view(seat), seen, rng.randbytes(32)))
    return sim


def study(turn, events, warm=True):
    estimates = []
    while not is_settled(turn, estimates):
        estimates.append(estimate(turn, events[: turn.view.version], estimates, warm))
    return estimates


def turns(sim, seat=0):
    return list(turns_of(GameHistory(sim.game.id, sim.entries), seat))


def review(sim, seat=0, warm=True):
    events = sim.events(seat)
    studied = [(turn, study(turn, events, warm)) for turn in turns(sim, seat)]
    return sum_up(studied, sim.game.result, seat, rough=not warm)
