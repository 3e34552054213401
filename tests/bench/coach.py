"""How often the review blames a sound move, and how often it finds a planted blunder.

python -m tests.bench.coach [GAMES]

The baseline trusts the first estimate, as a review without fresh trials would.
"""

import sys
import time
from collections import Counter
from statistics import median

from deste import ai
from deste.coach.estimates import estimate, least_loss, proven_loss
from deste.domain.commands import Play
from deste.games.pisti.rules.laws import POINTS
from tests.coach.reviewing import played_by, review, study, turns

TABLES = (("pisti", 2), ("pisti", 4), ("piles", 4))
REFEREE_SEEDS = 3


def twin(view, move):
    """A move that the rules can't tell from this one."""
    if not isinstance(move, Play):
        return None

    def kind(card):
        return card[0], POINTS[card] if view.game == "pisti" else card[1] in "DH"

    alike = (card for card in view.hand if card != move.card and kind(card) == kind(move.card))
    return next((Play(card, move.pile) for card in alike), None)


def refereed(view, events, moves):
    """Each move's chance, from seeds that the review never uses."""
    chances = Counter()
    for seed in range(REFEREE_SEEDS):
        for it in ai.appraise(view, events, bytes([seed]) * 32, moves=moves):
            chances[it.move] += it.chance / REFEREE_SEEDS
    return chances


def measure(game, seats, games):
    counts, spent, pieces = Counter(), 0, []

    def judge(kind, turn, events):
        estimates = study(turn, events)
        counts[kind, "moves"] += 1
        counts[kind, "review"] += proven_loss(turn, estimates) > 0
        counts[kind, "baseline"] += estimates[0].loss >= least_loss(turn.view)

    for seed in range(games):
        sim = played_by("expert", seed, game, seats)
        events = sim.events(0)
        for number, turn in enumerate(turns(sim)):
            view, played = turn.view, turn.played
            if len(view.legal) == 1:
                continue
            began = time.process_time()
            estimate(turn, events[: view.version], [], warm=True)
            pieces.append(time.process_time() - began)
            judge("the expert's", turn, events)
            if other := twin(view, played):
                judge("twins of those", turn._replace(played=other), events)
            if number % 2 == seed % 2:
                other = view.legal[(seed + number) * 7 % len(view.legal)]
                chances = refereed(view, events[: view.version], [played, other])
                loss = max(chances.values()) - chances[other]
                if loss >= 2 * least_loss(view):
                    judge("planted, costing 6% or more", turn._replace(played=other), events)
                elif other != played and loss <= least_loss(view) / 2:
                    judge("others, costing under 1.5%", turn._replace(played=other), events)
        beginner = played_by("easy", seed, game, seats)
        began = time.process_time()
        review(beginner)
        spent += time.process_time() - began
    print(f"{game} for {seats}: {spent / games:.2f} s of CPU to review a beginner's game")
    print(f"  estimate 1: median {1000 * median(pieces):.0f} ms, most {1000 * max(pieces):.0f} ms")
    for kind in dict.fromkeys(kind for kind, _ in counts):
        blamed = f"{counts[kind, 'review']} of {counts[kind, 'moves']}"
        print(f"  {kind:28} blamed {blamed:12} baseline {counts[kind, 'baseline']}", flush=True)


if __name__ == "__main__":
    ai.warm_up()
    for table in TABLES:
        measure(*table, int(sys.argv[1]) if sys.argv[1:] else 14)
