"""The computer at Piles."""

from deste.ai.bots import Bots, CompiledSearch
from deste.games.piles.bots import heuristic, plain


def _load_search() -> CompiledSearch:
    from deste.games.piles.bots.search import SEARCH

    return SEARCH


BOTS = Bots(heuristic.choose, plain.choose, _load_search)
