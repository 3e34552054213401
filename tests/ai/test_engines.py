import os
import subprocess
import sys
from pathlib import Path

import pytest

from deste import ai
from tests.ai.stored import PLAYERS, chosen_again, stored
from tests.support.games import VARIANTS, random_game

SEARCHES_AGREE = """
import sys
from deste import ai
from tests.ai.stored import chosen_again, stored

ai.warm_up()
level, every = sys.argv[1], int(sys.argv[2])
games = [game for game in stored() if (game["engine"], game["level"]) == ("search-1", level)]
print(len(games), all(chosen_again(game, every) == game["moves"][::every] for game in games))
"""


def python(code, *args, **variables):
    command, root = [sys.executable, "-c", code, *map(str, args)], Path(__file__).parents[2]
    done = subprocess.run(
        command, env=os.environ | variables, cwd=root, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize(("engine", "level"), PLAYERS)
def test_an_engine_still_makes_its_stored_moves(engine, level):
    games = [game for game in stored() if (game["engine"], game["level"]) == (engine, level)]
    every = 3 if engine == "plain-1" else 1

    assert {game["game"] for game in games} == {"pisti", "piles"}
    for game in games:
        assert chosen_again(game, every) == game["moves"][::every]


def test_the_search_makes_the_same_moves_uncompiled():
    assert python(SEARCHES_AGREE, "hard", 13, NUMBA_DISABLE_JIT="1") == "4 True"


def test_the_search_makes_the_same_moves_compiled_for_the_simplest_processor(tmp_path):
    variables = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}

    assert python(SEARCHES_AGREE, "expert", 3, **variables) == "4 True"
    assert list(tmp_path.rglob("*.nbc"))


def test_after_warming_up_no_move_compiles_anything():
    code = """
from numba.core import event
from deste import ai
from tests.ai.stored import chosen_again, stored

ai.warm_up()
with event.install_recorder("numba:compiler_lock") as compiling:
    for game in stored():
        if game["engine"] == "search-1":
            chosen_again(game, 9)
print(len(compiling.buffer))
"""
    assert python(code) == "0"


def test_a_cold_start_plays_every_level_without_loading_numba():
    code = """
import sys
from tests.ai.stored import chosen_again, stored

for game in stored():
    if game["engine"] != "search-1":
        chosen_again(game, 100)
print({"numba", "numpy"} & set(sys.modules))
"""
    assert python(code) == "set()"
    assert ai.engine_for("expert", warm=False) == "plain-1"


@pytest.mark.parametrize(("game", "seats", "options"), VARIANTS)
def test_every_engine_moves_legally_with_every_option(game, seats, options):
    last = 39 if game == "piles" else 95 if options["target"] else 47
    for moves in (0, 21, last - 3, last):
        sim = random_game(moves, game, seats, options, moves)
        view, events = sim.view(sim.game.turn), sim.events(sim.game.turn)
        for engine, level in PLAYERS:
            assert ai.choose(engine, level, view, events, b"seed") in view.legal


def test_a_level_cannot_claim_another_levels_engine():
    view = random_game(1, moves=0).view(0)

    assert not ai.knows("thumb-1", "expert")
    assert not ai.knows("search-0", "expert")
    with pytest.raises(ValueError, match="no engine 'search-1' for the level 'easy'"):
        ai.choose("search-1", "easy", view, (), b"seed")


@pytest.mark.parametrize(("game", "seats"), [("pisti", 2), ("piles", 4)])
def test_a_search_refuses_another_seats_turn_and_missing_events(game, seats):
    sim = random_game(1, game, seats, moves=4)
    seat = sim.game.turn

    with pytest.raises(ValueError, match="not this seat's turn"):
        ai.choose("search-1", "hard", sim.view(seat ^ 1), sim.events(seat ^ 1), b"seed")
    with pytest.raises(ValueError, match="don't lead to this view"):
        ai.choose("search-1", "hard", sim.view(seat), (), b"seed")
