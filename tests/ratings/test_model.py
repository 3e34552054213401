import pytest

from deste.arena.entrants import LEVELS
from deste.domain.rules import GAMES
from deste.ratings.model import NEWCOMER, Skill, after_game, together
from tests.bench.ratings.careers import in_order, simulate
from tests.bench.ratings.fit import fit
from tests.bench.ratings.games import DEALS, recorded

NOBODY = together([])


def test_the_model_is_frozen_since_a_rebuild_must_give_the_same_ratings():
    skills = [NEWCOMER]
    for outcome in ("won", "drawn", "lost"):
        skills.append(after_game(skills[-1], Skill(1400, 50), Skill(3100, 120), outcome, 123))

    assert skills[1:] == [(1589.853, 189.474), (1601.612, 179.333), (1554.388, 170.29)]


def test_a_draw_draws_a_rating_towards_the_opponents():
    weaker, equal, stronger = (
        after_game(NEWCOMER, NOBODY, Skill(value, 0), "drawn", 123).value
        for value in (1400, 1500, 1600)
    )

    assert weaker < equal == 1500 < stronger


@pytest.mark.parametrize("game", DEALS)
def test_the_levels_ratings_are_those_that_the_arenas_games_give(game):
    scale, _ = fit(recorded(game))

    assert GAMES[game].scale == scale
    assert set(scale.luck) == set(GAMES[game].seat_counts)
    assert sorted(LEVELS, key=scale.levels.get) == list(LEVELS)


@pytest.mark.parametrize("game", DEALS)
def test_three_hundred_games_tell_the_first_three_levels_apart(game):
    [ratings] = simulate(GAMES[game].scale, recorded(game), [300], 10).values()

    assert in_order(ratings, LEVELS[:3]) >= 0.7
