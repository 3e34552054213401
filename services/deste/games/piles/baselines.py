"""Piles' fixed opponents. They never change, so that figures stay comparable."""

from deste.ai.dice import Dice
from deste.arena.baselines import Baseline, random
from deste.domain.cards import colour, other
from deste.domain.commands import Move, Play, Skip
from deste.domain.view import View
from deste.games.piles.rules import laws
from deste.games.piles.rules.public import PilesTable


def greedy(view: View, dice: Dice) -> Move:
    """The play that leaves its team furthest ahead if the castle were scored at once."""
    table = view.table
    assert isinstance(table, PilesTable) and view.you is not None
    ours = table.colours[view.you % 2] if table.colours else None
    stakes = [
        {"red": laws.points(pile, "red"), "black": laws.points(pile, "black")}
        for pile in table.castle
    ]

    def gain(play: Play) -> int:
        # Before the first play every pile is a lone card and scores nothing, whatever the colours.
        assert play.pile is not None
        team = ours or colour(play.card)
        won, lost = stakes[play.pile][team], stakes[play.pile][other(team)]
        before = won if colour(table.castle[play.pile][-1]) == team else -lost
        return (won if colour(play.card) == team else -lost) - before

    plays = [move for move in view.legal if isinstance(move, Play)]
    return dice.best(plays, gain) if plays else Skip()


def skipper(view: View, dice: Dice) -> Move:
    return Skip()


BASELINES: dict[str, Baseline] = {"random": random, "greedy": greedy, "skipper": skipper}
