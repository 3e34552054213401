"""Estimates what one move cost, and tells a real loss from sampling noise.

The first estimate compares every move. Its best is biased upwards by having been picked, so it
only names a candidate. Trials on fresh samples then compare that with the move played, and only
they can show a loss.
"""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec import Struct

from deste.coach.coaches import COACHES
from deste.coach.endgame import appraise, for_points, plays_for_points
from deste.coach.hints import seed
from deste.domain import unions
from deste.domain.commands import Move
from deste.domain.public import PublicEvent
from deste.domain.view import View

TRIALS = 4
SIGMAS = 3


class Turn(NamedTuple):
    """A seat's turn. `played` is None if the game ended first; `timed_out`, if the clock moved."""

    view: View
    played: Move | None
    hint: Move | None = None
    timed_out: bool = False


class Estimate(Struct, frozen=True, array_like=True):
    """`best` wins with `chance`. The move played gives up `loss` of it, give or take `error`.

    It also gives up `points` of the lead at the end of the deal.
    """

    best: unions.Move
    chance: float
    loss: float
    error: float
    points: float = 0


def least_loss(view: View) -> float:
    return COACHES[view.game].least_loss(view)


def estimate(
    turn: Turn, events: Sequence[PublicEvent], earlier: Sequence[Estimate], warm: bool
) -> Estimate:
    """The next estimate for a turn. `events` reach no further than its view."""
    view, played = turn.view, turn.played
    pair = (earlier[0].best, played) if earlier and played else None
    fresh = seed(view, f"look:{len(earlier)}")
    ranked = appraise(view, events, fresh, warm, pair, played)
    if played and not earlier and plays_for_points(view, ranked[0].chance):
        ranked = for_points(view, events, fresh, warm, [ranked[0].move, played])
    found = {appraisal.move: appraisal for appraisal in ranked}
    best = found[earlier[0].best] if earlier else ranked[0]
    own = found[played or best.move]
    loss, error = best.chance - own.chance, max(best.error, own.error)
    return Estimate(best.move, best.chance, loss, error, best.margin - own.margin)


def is_settled(turn: Turn, estimates: Sequence[Estimate]) -> bool:
    """Trials stop early only when they show no loss, which can't add a false alarm."""
    if not estimates:
        return False
    if turn.timed_out or turn.played == turn.hint or len(estimates) > TRIALS:
        return True
    least = least_loss(turn.view)
    if len(estimates) == 1:
        return estimates[0].loss < least / 2
    loss, error = pooled(estimates[1:])
    return loss + 2 * error < least


def proven_loss(turn: Turn, estimates: Sequence[Estimate]) -> float:
    """What the move cost, or 0 unless that is both worth mentioning and statistically clear."""
    if len(estimates) <= TRIALS:
        return 0
    loss, error = pooled(estimates[1:])
    return loss if loss >= max(least_loss(turn.view), SIGMAS * error) else 0


def chance(estimates: Sequence[Estimate]) -> float:
    return fmean(it.chance for it in estimates[1:] or estimates)


def pooled(trials: Sequence[Estimate]) -> tuple[float, float]:
    """The mean loss and its error. One trial's samples are correlated, so its own error may be too
    small: the spread between trials is taken when that is greater."""
    losses = [it.loss for it in trials]
    within = math.hypot(*(it.error for it in trials)) / len(trials)
    between = stdev(losses) / math.sqrt(len(trials)) if len(trials) > 1 else 0
    return fmean(losses), max(within, between)
