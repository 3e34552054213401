"""The computer at Pişti."""

from deste.ai.bots import Bots, CompiledSearch
from deste.games.pisti.bots import heuristic, plain


def _load_search() -> CompiledSearch:
    from deste.games.pisti.bots.search import SEARCH

    return SEARCH


BOTS = Bots(heuristic.choose, plain.choose, _load_search)
