"""Made-up positions that reach every kernel, so that compiling is done before anyone waits."""

from datetime import UTC, datetime

from deste.ai.dice import Dice
from deste.domain.cards import DECK
from deste.domain.public import Options
from deste.domain.view import TableSeen, View
from deste.games.piles.bots import search as piles
from deste.games.piles.rules.public import PilesTable
from deste.games.pisti.bots import search as pisti
from deste.games.pisti.rules.public import DealStartedSeen, PistiTable


def rehearse() -> None:
    """Setting up a search already calls each of its kernels."""
    top, level = DECK[-1], (0, 0)
    pile = PistiTable(1, (top,), 3, 40, (4, 4), level, level, level, None, (), (top,), level, None)
    dealt = DealStartedSeen(1, datetime.now(UTC), 1, 1, top, ())
    options: Options = {"target": None, "last_card_pisti": True}
    pisti.Analysis(_opening("pisti", options, 2, 4, pile), [dealt], Dice(b""))

    piled = tuple((card,) for card in DECK[40:])
    castle = PilesTable(piled, (), None, (10,) * 4, (0,) * 4, (), level, None)
    piles.Analysis(_opening("piles", {"cover": "value"}, 4, 10, castle), [], Dice(b""))


def _opening(game: str, options: Options, seats: int, held: int, table: TableSeen) -> View:
    return View(
        id="",
        game=game,
        options=options,
        version=1,
        status="playing",
        commitment="",
        invite=None,
        seats=(),
        host=0,
        uncut=(),
        clock=None,
        offline=False,
        you=0,
        dealer=seats - 1,
        turn=0,
        hand=DECK[:held],
        legal=(),
        table=table,
        result=None,
    )
