import re

import pytest
from click.testing import CliRunner

from deste.arena.game import GameOutcome
from deste.arena.summary import summarize
from deste.cli import main


def arena(line):
    return CliRunner().invoke(main, ["arena", *line.split()])


def score(line):
    """The score and the ends of its interval."""
    printed = re.search(r"score +(\S+) \(95%: (\S+) to (\S+)\)", arena(f"{line} --cores 1").output)
    return tuple(map(float, printed.groups()))


@pytest.mark.parametrize(
    ("pairing", "games", "known"),
    [
        ("pisti greedy random", 500, 0.754),
        ("pisti counter random", 500, 0.809),
        ("pisti counter greedy", 500, 0.622),
        ("piles greedy random", 200, 0.695),
        ("piles skipper greedy", 200, 0.746),
    ],
)
def test_the_baselines_score_what_they_are_known_to(pairing, games, known):
    _, low, high = score(f"{pairing} --games {games}")

    assert low - 0.01 < known < high + 0.01


@pytest.mark.parametrize(
    "pairing",
    [
        "pisti medium easy --games 200",
        "piles medium easy --games 30",
        "piles hard medium --games 30",
    ],
)
def test_a_level_beats_the_one_below(pairing):
    assert score(pairing)[1] > 0.5


def test_playing_both_sides_cancels_the_luck_of_the_deal():
    assert "margin +0.00 points (95%: +0.00 to +0.00)" in (
        arena("pisti medium medium --games 20 --cores 1").output
    )


def test_two_cores_play_the_same_games_as_one():
    line = "pisti medium greedy --games 12 --seats 4 --option target=101 --option jack_up=buried"
    one, two = (arena(f"{line} --cores {cores}").output.splitlines()[:3] for cores in (1, 2))

    assert one == two
    assert one[0] == "pisti: medium against greedy, 12 games"


def test_a_clean_sweep_still_has_an_interval():
    result = summarize([(GameOutcome(5, [1]), GameOutcome(7, [1]))] * 10)

    assert (result.score.mean, round(result.score.low, 3)) == (1, 0.722)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("pisti expert skipper", "pisti has no bot 'skipper'. Try: easy, medium"),
        ("piles easy easy --seats 2", "--seats must be 4 for piles"),
        ("pisti easy easy --games 5", "--games must be even"),
        ("pisti easy easy --option target=7", "--option doesn't fit pisti"),
        ("piles easy easy --option nonsense", "unknown field `nonsense`"),
    ],
)
def test_bad_input_is_named(line, complaint):
    result = arena(line)

    assert result.exit_code == 2
    assert complaint in result.output
