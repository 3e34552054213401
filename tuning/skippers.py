"""How well any team can do at Piles against two seats that always skip.

Each colour holds 54 points. The skippers score every card of our colour that they were dealt, and
take the rest of their cards out of our reach. So at best our margin is 54 less the points in their
hands. Our one other resource is to play no card at all, which draws.
"""

import numpy as np

from deste.games.piles.rules.laws import POINTS

DEALS = 1_000_000


def main() -> None:
    decks = np.tile(np.array(list(POINTS.values()), np.int8), (DEALS, 1))
    decks = np.random.default_rng(1).permuted(decks, axis=1)
    castle, one, other, theirs = (part.sum(axis=1) for part in np.split(decks, [12, 22, 32], 1))
    scores = (theirs < 54) + (theirs == 54) / 2
    print(f"Collecting every point within reach: {scores.mean():.3f}")
    # Partners can't confer, so the draw happens only where each of them would choose it alone.
    poverty = np.maximum(one, other) + castle // 2
    score, limit = max((np.where(poverty <= at, 0.5, scores).mean(), at) for at in range(20, 40))
    print(f"Also waiting while hand + castle / 2 is at most {limit} points: {score:.3f}")
    print(f"Also drawing just the lost deals, by peeking: {np.maximum(scores, 0.5).mean():.3f}")


if __name__ == "__main__":
    main()
