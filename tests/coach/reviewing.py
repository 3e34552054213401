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
    sitting, rng = random_game(seed, game, seats, options, moves=0), random.Random(seed)
    while (seat := sitting.game.turn) is not None:
        its = rival if seat else level
        engine = ai.engine_for(its, warm=True)
        seen = () if ai.is_instant(engine) else sitting.seen(seat)
        sitting.do(seat, ai.choose(engine, its, sitting.view(seat), seen, rng.randbytes(32)))
    return sitting


def study(turn, events, warm=True):
    looks = []
    while not is_settled(turn, looks):
        looks.append(estimate(turn, events[: turn.view.version], looks, warm))
    return looks


def turns(sitting, seat=0):
    return list(turns_of(GameHistory(sitting.game.id, sitting.entries), seat))


def review(sitting, seat=0, warm=True):
    events = sitting.seen(seat)
    studied = [(turn, study(turn, events, warm)) for turn in turns(sitting, seat)]
    return sum_up(studied, sitting.game.result, seat, rough=not warm)
