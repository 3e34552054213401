"""The coach at Pişti."""

from deste.coach.coaches import Coach
from deste.domain.view import View
from deste.games.pisti.coach import english, points, rough


def _least_loss(view: View) -> float:
    """In a match, any one move decides less."""
    return 0.015 if view.options["target"] else 0.03


COACH = Coach(points.merits, points.faults, english.SENTENCES, rough, _least_loss)
