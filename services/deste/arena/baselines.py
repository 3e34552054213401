"""Fixed opponents for measuring strength. They never change, so that figures stay comparable."""

from collections.abc import Callable

from deste.ai.dice import Dice
from deste.domain.cards import JACK, Card, colour, other
from deste.domain.commands import Move, Play, Skip
from deste.domain.view import View
from deste.games.piles.rules import laws as piles
from deste.games.piles.rules.public import PilesTable
from deste.games.pisti.rules import laws as pisti
from deste.games.pisti.rules.public import PistiTable


def random(view: View, dice: Dice) -> Move:
    """Any legal move. In Piles it skips only when it must."""
    return dice.pick([move for move in view.legal if isinstance(move, Play)] or view.legal)


def greedy_at_pisti(view: View, dice: Dice) -> Move:
    """A matching rank; else a Jack if there is a pile; else any card but a Jack; else a Jack."""
    assert isinstance(view.table, PistiTable)
    matches, jacks, others = _sorted_out(view.hand, view.table)
    return Play(dice.pick(matches or (jacks if view.table.pile else []) or others or jacks))


def counter(view: View, dice: Dice) -> Move:
    """A matching rank; else a Jack on four cards or on points; else the rank seen most."""
    table = view.table
    assert isinstance(table, PistiTable)
    matches, jacks, others = _sorted_out(view.hand, table)
    rich = len(table.pile) + table.face_down >= 4 or pisti.points(table.pile) > 0
    if matches or (jacks and rich) or not others:
        return Play(dice.pick(matches or jacks))
    seen = [card[0] for card in (*table.seen, *table.face_down_taken, *view.hand)]
    return Play(dice.best(others, lambda card: 4 * seen.count(card[0]) - pisti.POINTS[card]))


def greedy_at_piles(view: View, dice: Dice) -> Move:
    """The play that leaves its team furthest ahead if the castle were scored at once."""
    table = view.table
    assert isinstance(table, PilesTable) and view.you is not None
    ours = table.colours[view.you % 2] if table.colours else None
    stakes = [
        {"red": piles.points(pile, "red"), "black": piles.points(pile, "black")}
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


def _sorted_out(hand: tuple[Card, ...], table: PistiTable) -> tuple[list[Card], ...]:
    return (
        [card for card in hand if table.pile and card[0] == table.pile[-1][0]],
        [card for card in hand if card[0] == JACK],
        [card for card in hand if card[0] != JACK],
    )


BASELINES: dict[str, dict[str, Callable[[View, Dice], Move]]] = {
    "pisti": {"random": random, "greedy": greedy_at_pisti, "counter": counter},
    "piles": {"random": random, "greedy": greedy_at_piles, "skipper": skipper},
}
