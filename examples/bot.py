"""Plays one game of Pişti against the computer: python examples/bot.py http://127.0.0.1:8000"""

import sys

from deste import DesteError
from deste.client import Client


def choose(view, events=(), seed=b""):
    """Matches the top card, or else spends a Jack on a pile, or else keeps its Jacks."""
    wanted = [view.table.pile[-1][0], "J"] if view.table.pile else []
    takes = [move for rank in wanted for move in view.legal if move.card[0] == rank]
    return takes[0] if takes else min(view.legal, key=lambda move: move.card[0] == "J")


if __name__ == "__main__":
    try:
        with Client(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__)) as client:
            client.sign_up("Example bot", bot=True)
            game = client.create("pisti", ["me", "bot:medium"])
            for view in game.turns():
                game.play(view, choose(view))
            print("Example bot {}, the computer {}".format(*game.view().result.scores))
    except DesteError as error:
        sys.exit(error.detail)
