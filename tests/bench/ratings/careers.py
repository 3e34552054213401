"""Newcomers who play like each level, rated game by game as the server would rate them.

Each result is drawn from that level's arena games at the same table, not from the model.
"""

import random

from deste.arena.entrants import LEVELS
from deste.ratings.model import NEWCOMER, Skill, after_game, together
from tests.bench.ratings.games import EXPERTS_TABLES


def career(scale, matchups, level, checkpoints, seed):
    """The rating at each checkpoint, playing `medium` and `hard` by turns at the smallest table."""
    seats, dice = min(scale.luck), random.Random(f"{level}:{seed}")
    counts = {it.others: it[3:] for it in matchups if (it.seats, it.player) == (seats, level)}
    skill, found = NEWCOMER, []
    for game in range(1, max(checkpoints) + 1):
        others = EXPERTS_TABLES[game % 2]
        # Against its own level, each side is as likely to win.
        [outcome] = dice.choices(["won", "drawn", "lost"], counts.get(others, (1, 0, 1)))
        computer = [Skill(scale.levels[others], 0)] * (seats // 2)
        skill = after_game(
            skill, together(computer[1:]), together(computer), outcome, scale.luck[seats]
        )
        if game in checkpoints:
            found.append(skill)
    return found


def simulate(scale, matchups, checkpoints, runs):
    """By checkpoint and then by level, the rating in each run."""
    careers = {
        level: [career(scale, matchups, level, checkpoints, seed) for seed in range(runs)]
        for level in LEVELS
    }
    return {
        games: {level: [run[at] for run in careers[level]] for level in LEVELS}
        for at, games in enumerate(checkpoints)
    }


def in_order(ratings, levels):
    """The share of runs in which these levels' ratings rise from each to the next."""
    runs = [[it.value for it in run] for run in zip(*map(ratings.get, levels), strict=True)]
    return sum(run == sorted(run) for run in runs) / len(runs)
