"""How one game changes one player's rating: openskill's Bradley-Terry model, on Elo's scale."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from deste.domain.outcomes import Outcome
from deste.domain.rated import MAX_RATING

PROVISIONAL_ABOVE = 80
"""A rating with a larger deviation is still mostly a guess."""

_DRIFT = 1.0
"""How far a player's skill may change from one game to the next."""
_RANKS: dict[Outcome, list[float]] = {"won": [1, 2], "drawn": [1, 1], "lost": [2, 1]}


class Skill(NamedTuple):
    value: float
    deviation: float


NEWCOMER = Skill(1500, 200)


def together(skills: Iterable[Skill]) -> Skill:
    """Several players of one team as one, as openskill adds them up."""
    skills = list(skills)
    return Skill(sum(it.value for it in skills), math.hypot(*(it.deviation for it in skills)))


def after_game(own: Skill, partners: Skill, rivals: Skill, outcome: Outcome, luck: float) -> Skill:
    """Rounded to thousandths, so that going on from a stored rating equals starting afresh."""
    model = _model(luck)
    player, partner, rival = (model.rating(*it) for it in (own, partners, rivals))
    [[rated, _], _] = model.rate([[player, partner], [rival]], ranks=list(_RANKS[outcome]))
    return Skill(round(min(max(rated.mu, 0), MAX_RATING), 3), round(rated.sigma, 3))


@cache
def _model(luck: float) -> BradleyTerryFull:
    # The default gamma slows the deviation's fall for tables of many teams, and overstates it here.
    return BradleyTerryFull(beta=luck, tau=_DRIFT, gamma=lambda *_: 1.0)
