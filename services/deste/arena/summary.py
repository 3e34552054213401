"""Scores and margins with 95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, median, variance

from deste.arena.game import GameOutcome

_Z = 1.96


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Summary:
    """For the first entrant. The times are of one core, in milliseconds a move."""

    games: int
    score: Estimate
    margin: Estimate
    median_time: float
    longest_time: float


def summarize(deals: Sequence[tuple[GameOutcome, GameOutcome]]) -> Summary:
    """The two games of a deal share their luck, so the deal is the unit of every interval."""
    scores = [fmean((game.margin > 0) + (game.margin == 0) / 2 for game in deal) for deal in deals]
    margins = [fmean(game.margin for game in deal) for deal in deals]
    times = [taken / 1e6 for deal in deals for game in deal for taken in game.thinking]
    mean, reach = fmean(margins), _Z * sqrt(variance(margins) / len(deals))
    margin = Estimate(mean, mean - reach, mean + reach)
    return Summary(2 * len(deals), _wilson(scores), margin, median(times), max(times))


def _wilson(scores: list[float]) -> Estimate:
    """Wilson's interval, for as many coin flips as would vary this much. It holds near 0 and 1."""
    mean, spread = fmean(scores), variance(scores)
    flips = len(scores) * (mean * (1 - mean) / spread if spread else 1)
    pull = _Z**2 / flips
    centre = (mean + pull / 2) / (1 + pull)
    reach = sqrt(pull * (mean * (1 - mean) + pull / 4)) / (1 + pull)
    return Estimate(mean, centre - reach, centre + reach)
