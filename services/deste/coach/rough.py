"""An appraisal in plain Python, for the seconds in which a new server compiles its search."""

from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

from deste.ai.appraisal import Appraisal
from deste.ai.dice import Dice
from deste.domain.cards import DECK, Card
from deste.domain.commands import Move, Play
from deste.domain.view import View
from deste.games.piles.bots import plain as piles
from deste.games.piles.bots.heuristic import weigh
from deste.games.piles.rules.laws import points
from deste.games.piles.rules.public import PilesTable
from deste.games.pisti.bots import plain as pisti
from deste.games.pisti.rules.public import PistiTable

_WORLDS = {"pisti": 100, "piles": 30}
# A deal of Pişti gives out about so many points, and its margin spreads by about so many.
_DEAL_POINTS, _DEAL_SPREAD = 15, 18


def appraise_roughly(
    view: View, seed: bytes, *, moves: Sequence[Move] | None, include: Move | None
) -> list[Appraisal]:
    """As `deste.ai.appraise`, from few worlds played by rules of thumb."""
    dice, table = Dice(seed), view.table
    if isinstance(table, PistiTable):
        known = {*view.hand, *table.seen, *table.face_down_taken}
        moves = moves or view.legal
    else:
        assert isinstance(table, PilesTable)
        known = {*view.hand, *table.forfeits}.union(*table.castle)
        moves = moves or sorted(view.legal, key=weigh(view).__getitem__)[-piles.CANDIDATES :]
    unseen = [card for card in DECK if card not in known]
    worlds = [(dice.shuffled(unseen), dice.shuffled(view.hand)) for _ in range(_WORLDS[view.game])]
    leads = {
        move: [_lead(view, world.copy(), own.copy(), move) for world, own in worlds]
        for move in (*moves, include or moves[0])
    }
    chances = {move: [_chance(view, lead) for lead in its] for move, its in leads.items()}
    order = sorted(chances, key=lambda move: -sum(chances[move]))

    def error(move: Move) -> float:
        gaps = [best - its for best, its in zip(chances[order[0]], chances[move], strict=True)]
        return stdev(gaps) / float(len(gaps) ** 0.5)

    return [
        Appraisal(move, fmean(chances[move]), fmean(leads[move]), error(move)) for move in order
    ]


def _lead(view: View, unseen: list[Card], own: list[Card], move: Move) -> int:
    """Our team's lead once this deal is played out."""
    table = view.table
    assert table and view.you is not None
    us, them = view.you % 2, 1 - view.you % 2
    if isinstance(table, PistiTable):
        assert isinstance(move, Play)
        so_far = table.totals[us] + table.points[us] - table.totals[them] - table.points[them]
        return so_far + pisti.play_out(view, table, unseen, move.card)
    if table.colours is None:
        return 0
    lead = points(table.forfeits, table.colours[us])
    for seat, skips in enumerate(table.skips):
        forfeits = [unseen.pop() for _ in range(skips * (seat != view.you))]
        lead += points(forfeits, table.colours[seat % 2]) * (1 if seat % 2 == us else -1)
    return lead + piles.play_out(view, table, unseen, own, move)


def _chance(view: View, lead: int) -> float:
    target = view.options.get("target")
    if isinstance(target, int) and isinstance(view.table, PistiTable):
        deals_after_this = (target - max(view.table.totals)) / _DEAL_POINTS - 1
        if deals_after_this > 0:
            return NormalDist(0, _DEAL_SPREAD * deals_after_this**0.5).cdf(lead)
    return 0.5 if lead == 0 else float(lead > 0)
