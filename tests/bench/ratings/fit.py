"""The levels' ratings and each table's luck that make the arena's results most likely."""

import math

import numpy as np

from deste.arena.entrants import LEVELS
from deste.domain.scale import Scale

ELO = 400 / math.log(10)
ANCHOR, ANCHOR_RATING = "medium", 1500


def fit(matchups):
    """The game's smallest table sets the scale: there, a lead of 400 gives odds of ten to one."""
    smallest, *larger = sorted({it.seats for it in matchups})
    rows = [it for it in matchups if it.seats == smallest]
    free = [level for level in LEVELS if level != ANCHOR]
    design = [[(it.player == level) - (it.others == level) for level in free] for it in rows]
    leads, errors = _logistic(design, rows)
    fitted = dict(zip(free, leads * ELO, strict=True))
    levels = {level: ANCHOR_RATING + round(fitted.get(level, 0)) for level in LEVELS}
    spreads = {smallest: ELO}
    for seats in larger:
        rows = [it for it in matchups if it.seats == seats]
        [slope], _ = _logistic([[levels[it.player] - levels[it.others]] for it in rows], rows)
        spreads[seats] = 1 / slope
    luck = {seats: round(spread / math.sqrt(2)) for seats, spread in spreads.items()}
    return Scale(levels, luck), dict(zip(free, errors * ELO, strict=True))


def expected_score(scale, seats, lead):
    return 1 / (1 + math.exp(-lead / (scale.luck[seats] * math.sqrt(2))))


def _logistic(design, matchups):
    """Newton's method, with a draw as half a win. Gives the weights and their standard errors."""
    design = np.array(design, float)
    games = np.array([it.won + it.drawn + it.lost for it in matchups])
    points = np.array([it.won + it.drawn / 2 for it in matchups])
    weights = np.zeros(design.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-design @ weights))
        information = design.T * (games * chance * (1 - chance)) @ design
        weights += np.linalg.solve(information, design.T @ (points - games * chance))
    return weights, np.sqrt(np.diag(np.linalg.inv(information)))
