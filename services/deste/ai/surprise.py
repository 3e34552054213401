"""Negative log-likelihoods as whole numbers: a surprise of 8 halves a guess's odds."""

import numpy as np

from deste.ai.compiled import Words, below, inlined

# The odds at each surprise within one halving.
_STEPS = (65536, 60097, 55109, 50535, 46341, 42495, 38968, 35734)
_WHOLE = _STEPS[0]
ODDS = np.array([step >> halvings for halvings in range(18) for step in _STEPS], np.int64)
_BEYOND = len(ODDS) - 1


def surprise(times: int, out_of: int) -> int:
    """How surprising a thing is that happens so often."""
    return int(np.abs(ODDS - _WHOLE * times // out_of).argmin())


@inlined
def odds(surprising: int) -> int:
    return ODDS[min(_BEYOND, max(0, surprising))]  # type: ignore[no-any-return]


@inlined
def accepts(dice: Words, more_surprising: int) -> bool:
    """The Metropolis rule, under which a chain of guesses visits each as often as it is likely."""
    return more_surprising <= 0 or below(dice, _WHOLE) < odds(more_surprising)


@inlined
def draw(dice: Words, surprises: Words) -> int:
    """A place in `surprises`, each as often as it is likely."""
    least, total = surprises[0], 0
    for at in range(len(surprises)):
        least = min(least, surprises[at])
    for at in range(len(surprises)):
        total += odds(surprises[at] - least)
    left = below(dice, total)
    for at in range(len(surprises)):
        left -= odds(surprises[at] - least)
        if left < 0:
            return at
    return 0
