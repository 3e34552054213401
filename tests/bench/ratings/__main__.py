"""Fits the levels' ratings to the recorded arena games, and finds how soon ratings rank them."""

from itertools import pairwise
from statistics import fmean

from deste.arena.entrants import LEVELS
from tests.bench.ratings.careers import in_order, simulate
from tests.bench.ratings.fit import expected_score, fit
from tests.bench.ratings.games import DEALS, recorded

CHECKPOINTS = (10, 30, 100, 300, 1000)
RUNS = 200


def main():
    for game in DEALS:
        matchups = recorded(game)
        scale, errors = fit(matchups)
        print(game, sum(sum(it[3:]) for it in matchups), "games:", scale)
        print("  standard errors:", {level: round(it) for level, it in errors.items()})
        for seats in scale.luck:
            leads = (seats // 2 * (scale.levels[b] - scale.levels[a]) for a, b in pairwise(LEVELS))
            scores = [f"{expected_score(scale, seats, lead):.3f}" for lead in leads]
            print(f"  {seats} seats, a team of each level against the one below:", *scores)
        print("  games, deviation, in the band, each pair in order, all four in order")
        for games, ratings in simulate(scale, matchups, CHECKPOINTS, RUNS).items():
            every = [(it, scale.levels[level]) for level in LEVELS for it in ratings[level]]
            deviation = fmean(it.deviation for it, _ in every)
            covered = fmean(abs(it.value - true) <= 2 * it.deviation for it, true in every)
            shares = [covered, *(in_order(ratings, it) for it in (*pairwise(LEVELS), LEVELS))]
            print(f"  {games:5} {deviation:4.0f}", *(f"{it:5.0%}" for it in shares))


if __name__ == "__main__":
    main()
