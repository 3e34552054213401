"""Judges a second try at a move that the review faulted, by the review's own trials."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from deste.coach.estimates import SIGMAS, TRIALS, Estimate, Turn, estimate, least_loss, pooled
from deste.coach.reasons import Reason, why, why_not
from deste.coach.review import MANY_POINTS, Judged, Lesson
from deste.domain.commands import Move
from deste.domain.public import PublicEvent
from deste.domain.view import View

TryVerdict = Literal["best", "as_good", "same", "worse"]


class TriedMove(Struct, frozen=True):
    """What the coach makes of a second try."""

    passed: Annotated[bool, Meta(description="Whether the move is as good as the coach's own.")]
    verdict: Annotated[
        TryVerdict,
        Meta(description="`best` is the coach's move, and `same` the one made in the game."),
    ]
    cost: Annotated[
        float,
        Meta(description="The chance that it gives up, from 0 to 1. 0 unless trials showed it."),
    ]
    reason: Annotated[
        Reason | None,
        Meta(description="A merit of a move that passed, or a fault of one that did not."),
    ]


def trial(
    view: View, events: Sequence[PublicEvent], better: Move, tried: Move, number: int, warm: bool
) -> Estimate:
    """Trial `number`, from 1 to `TRIALS`, with the seed that the review's own had."""
    return estimate(Turn(view, tried), events, [Estimate(better, 0, 0, 0)] * number, warm)


def needs_trials(made: Judged, lesson: Lesson, tried: Move) -> bool:
    return tried not in (made.move, lesson.better)


def judge(
    view: View, made: Judged, lesson: Lesson, tried: Move, trials: Sequence[Estimate]
) -> TriedMove:
    """A try fails only on a loss that is statistically clear, and that the review would mention
    or that is half of what the move made lost. So that move's equal can't pass by a hair."""
    if tried == lesson.better:
        return TriedMove(True, "best", 0, lesson.why)
    if tried == made.move:
        return TriedMove(False, "same", made.cost, lesson.fault)
    assert len(trials) == TRIALS
    loss, error = pooled(trials)
    least = min(least_loss(view), made.cost / 2) if made.cost else least_loss(view)
    cost = round(loss, 4) if loss >= max(least, SIGMAS * error) else 0
    if cost or (not made.cost and _gives_away_points(trials)):
        return TriedMove(False, "worse", cost, why_not(view, tried, lesson.better))
    return TriedMove(True, "as_good", 0, why(view, tried, made.move))


def _gives_away_points(trials: Sequence[Estimate]) -> bool:
    points, error = pooled([Estimate(it.best, 0, it.points, 0) for it in trials])
    return points >= max(MANY_POINTS / 2, SIGMAS * error)
