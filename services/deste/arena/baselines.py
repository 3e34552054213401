"""Fixed opponents for measuring strength. Each game registers its own."""

from collections.abc import Callable, Mapping

from deste.ai.dice import Dice
from deste.domain.commands import Move, Skip
from deste.domain.view import View

Baseline = Callable[[View, Dice], Move]

BASELINES: dict[str, Mapping[str, Baseline]] = {}


def random(view: View, dice: Dice) -> Move:
    """Any legal move. It skips only when it must."""
    return dice.pick([move for move in view.legal if move != Skip()] or view.legal)
