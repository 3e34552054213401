"""Steps by which somebody comes to be away."""

from tests.multiplayer.tables import run_out
from tests.support.processes import until


def play_up_to(game, players, seat):
    """`players` are by seat. The others move until it is this seat's turn."""
    while (view := players[seat].view(game))["turn"] != seat:
        if isinstance(mover := players[view["turn"]], str):
            continue
        if (own := mover.view(game))["legal"] and own["you"] not in own.get("away", []):
            mover.move(own)
    return view


def miss_turn(server, game, players, seat):
    """Gives the view that the seat had, and the seconds that it was given."""
    view = play_up_to(game, players, seat)
    seconds = run_out(server, game)

    def handled():
        now = players[seat].view(game)
        return now["hand"] != view["hand"] if now["clock"] else "away" in now

    until(handled)
    return view, seconds


def leave(server, game, players, seat):
    """Gives the last view that the seat had on its turn."""
    while True:
        view, _ = miss_turn(server, game, players, seat)
        if seat in players[seat].view(game).get("away", []):
            return view
