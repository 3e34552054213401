"""What the expert's search makes of each move, for hints and reviews."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from deste.ai.bots import BOTS
from deste.ai.dice import Dice
from deste.ai.race import CERTAIN, CHANCE, MARGIN, POINT
from deste.domain.commands import Move
from deste.domain.public import PublicEvent
from deste.domain.view import View

BATCHES = 24


@dataclass(frozen=True)
class Appraisal:
    """For the viewer's team. `chance` is of the whole game or match, with a draw as half.

    `margin` is in points, at the end of this deal. `error` is the standard error of the gap in
    chance between this move and the best, which were tried in the same worlds.
    """

    move: Move
    chance: float
    margin: float
    error: float


def appraise(
    view: View,
    events: Sequence[PublicEvent],
    seed: bytes,
    effort: int = 1,
    *,
    moves: Sequence[Move] | None = None,
    include: Move | None = None,
) -> list[Appraisal]:
    """The given moves, or else those worth searching and `include`, best first.

    Time grows in step with `effort`. This compiles the search unless `warm_up` has.
    """
    if not view.legal:
        raise ValueError("It is not this seat's turn.")
    if effort < 1 or (moves is not None and not moves):
        raise ValueError("An appraisal needs a move and an effort of 1 or more.")
    included = [] if include is None else [include]
    for move in (*(moves or ()), *included):
        if move not in view.legal:
            raise ValueError(f"{move} is not legal here.")
    analysis = BOTS[view.game].load_search().analyse(view, events, Dice(seed))
    considered = list(dict.fromkeys([*(moves or analysis.candidates()), *included]))
    search = analysis.among(considered)
    search.worlds = analysis.APPRAISAL_WORLDS * effort
    batches = [search.batch(range(len(considered))) for _ in range(BATCHES)]

    def each(at: int, measure: int, unit: int) -> list[float]:
        return [batch[at][measure] / (unit * search.worlds) for batch in batches]

    chances = [each(at, CHANCE, CERTAIN) for at in range(len(considered))]
    means = [(fmean(its), fmean(each(at, MARGIN, POINT))) for at, its in enumerate(chances)]
    order = sorted(range(len(considered)), key=means.__getitem__, reverse=True)

    def error(at: int) -> float:
        gaps = [best - its for best, its in zip(chances[order[0]], chances[at], strict=True)]
        return stdev(gaps) / float(BATCHES**0.5)

    return [Appraisal(considered[at], *means[at], error(at)) for at in order]
