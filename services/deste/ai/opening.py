"""A made-up first turn, on which a search can compile its kernels before anyone waits."""

from deste.domain.cards import DECK
from deste.domain.public import Options, PublicTable
from deste.domain.view import View


def opening_view(game: str, options: Options, seats: int, held: int, table: PublicTable) -> View:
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
