"""Once a game is all but won or lost, chances no longer tell moves apart, and points do."""

from collections.abc import Sequence

from deste import ai
from deste.coach.coaches import COACHES
from deste.coach.rough import appraise_roughly
from deste.domain.commands import Move, Play
from deste.domain.public import PublicEvent
from deste.domain.view import View

_SAME_CHANCE = 0.002
_FEW_MOVES = 25


def is_decided(view: View, chance: float) -> bool:
    """Whether less is left to gain or lose than the coach would mention."""
    return min(chance, 1 - chance) < COACHES[view.game].least_loss(view)


def plays_for_points(view: View, chance: float) -> bool:
    """A last card counts too, since its moves often tie in chance and differ in points."""
    return len(view.legal) > 1 and (is_decided(view, chance) or len(view.hand) == 1)


def for_points(
    view: View, events: Sequence[PublicEvent], seed: bytes, warm: bool, moves: Sequence[Move]
) -> list[ai.Appraisal]:
    """Appraises these moves and likely scorers. First is the top scorer that gives up no chance."""
    scorers: Sequence[Move] = view.legal
    if len(scorers) > _FEW_MOVES:
        skips = [move for move in view.legal if not isinstance(move, Play)]
        scorers = [*COACHES[view.game].rough.candidates(view), *skips]
    ranked = appraise(view, events, seed, warm, list(dict.fromkeys([*moves, *scorers])))
    least = ranked[0].chance - _SAME_CHANCE
    return sorted(ranked, key=lambda it: (it.chance < least, -it.margin))


def appraise(
    view: View,
    events: Sequence[PublicEvent],
    seed: bytes,
    warm: bool,
    moves: Sequence[Move] | None,
    include: Move | None = None,
) -> list[ai.Appraisal]:
    if warm:
        return ai.appraise(view, events, seed, moves=moves, include=include)
    return appraise_roughly(view, seed, moves=moves, include=include)
