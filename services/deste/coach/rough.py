"""An appraisal in plain Python, for the seconds in which a new server compiles its search."""

from collections.abc import Sequence
from statistics import fmean, stdev

from deste.ai.appraisal import Appraisal
from deste.ai.dice import Dice
from deste.coach.coaches import COACHES
from deste.domain.cards import DECK
from deste.domain.commands import Move
from deste.domain.view import View


def appraise_roughly(
    view: View, seed: bytes, *, moves: Sequence[Move] | None, include: Move | None
) -> list[Appraisal]:
    """As `deste.ai.appraise`, from few worlds played by heuristics."""
    dice, model = Dice(seed), COACHES[view.game].rough
    known, moves = model.known_cards(view), moves or model.candidates(view)
    unseen = [card for card in DECK if card not in known]
    worlds = [(dice.shuffled(unseen), dice.shuffled(view.hand)) for _ in range(model.WORLDS)]
    leads = {
        move: [model.lead(view, world.copy(), own.copy(), move) for world, own in worlds]
        for move in (*moves, include or moves[0])
    }
    chances = {move: [model.chance(view, lead) for lead in its] for move, its in leads.items()}
    order = sorted(chances, key=lambda move: -sum(chances[move]))

    def error(move: Move) -> float:
        gaps = [best - its for best, its in zip(chances[order[0]], chances[move], strict=True)]
        return stdev(gaps) / float(len(gaps) ** 0.5)

    return [
        Appraisal(move, fmean(chances[move]), fmean(leads[move]), error(move)) for move in order
    ]
