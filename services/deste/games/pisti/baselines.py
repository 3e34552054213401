"""Pişti's fixed opponents. They never change, so that figures stay comparable."""

from deste.ai.dice import Dice
from deste.arena.baselines import Baseline, random
from deste.domain.cards import JACK, Card
from deste.domain.commands import Move, Play
from deste.domain.view import View
from deste.games.pisti.rules import laws
from deste.games.pisti.rules.public import PistiTable


def greedy(view: View, dice: Dice) -> Move:
    """A matching rank; else a Jack if there is a pile; else any card but a Jack; else a Jack."""
    assert isinstance(view.table, PistiTable)
    matches, jacks, others = _by_kind(view.hand, view.table)
    return Play(dice.pick(matches or (jacks if view.table.pile else []) or others or jacks))


def counter(view: View, dice: Dice) -> Move:
    """A matching rank; else a Jack on four cards or on points; else the rank seen most."""
    table = view.table
    assert isinstance(table, PistiTable)
    matches, jacks, others = _by_kind(view.hand, table)
    rich = len(table.pile) + table.face_down >= 4 or laws.points(table.pile) > 0
    if matches or (jacks and rich) or not others:
        return Play(dice.pick(matches or jacks))
    seen = [card[0] for card in (*table.seen, *table.face_down_taken, *view.hand)]
    return Play(dice.best(others, lambda card: 4 * seen.count(card[0]) - laws.POINTS[card]))


def _by_kind(hand: tuple[Card, ...], table: PistiTable) -> tuple[list[Card], ...]:
    return (
        [card for card in hand if table.pile and card[0] == table.pile[-1][0]],
        [card for card in hand if card[0] == JACK],
        [card for card in hand if card[0] != JACK],
    )


BASELINES: dict[str, Baseline] = {"random": random, "greedy": greedy, "counter": counter}
