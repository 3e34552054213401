"""What the search concludes: of the other seats, and of its own moves."""

from statistics import fmean, stdev

import pytest

from deste import ai
from deste.ai.dice import Dice
from deste.arena.baselines import BASELINES
from deste.domain.commands import Play, Skip
from deste.games.piles.bots import habits as piles_habits
from deste.games.piles.bots.inference import RIVAL
from deste.games.piles.bots.search import Analysis as PilesAnalysis
from deste.games.piles.rules.laws import POINTS
from deste.games.pisti.bots import board
from deste.games.pisti.bots import habits as pisti_habits
from deste.games.pisti.bots.search import Analysis as PistiAnalysis
from tests.support.games import SimulatedGame, random_game

pytestmark = pytest.mark.slow


def played_by(name, game, seats, moves, seed):
    sim = SimulatedGame(game, seats, secret=f"{seed:064x}").cut()
    for move in range(moves):
        seat = sim.game.turn
        sim.do(seat, BASELINES[game][name](sim.view(seat), Dice(bytes([seed, move]))))
    return sim


def position(sim):
    return sim.view(sim.game.turn), sim.events(sim.game.turn)


@pytest.mark.parametrize(
    ("name", "style"), [("greedy", pisti_habits.CARELESS), ("counter", pisti_habits.COUNTING)]
)
def test_a_pisti_rivals_style_shows_within_a_deal(name, style):
    guesses = [
        PistiAnalysis(*position(played_by(name, "pisti", 2, 32, seed)), Dice(b"seed")).guess
        for seed in range(30)
    ]
    styles = [pisti_habits.STYLE[guess.bygones[1].argmin()] for guess in guesses]

    assert styles.count(style) >= 25


def test_whoever_left_a_pile_is_seldom_imagined_with_a_match_for_it():
    imagined = []
    for seed in range(40):
        view, events = position(played_by("counter", "pisti", 2, 18, seed))
        if len(view.table.pile) < 2 or view.table.pile[-2][0] == "J":
            continue
        analysis = PistiAnalysis(view, events, Dice(b"seed")).among([])
        left, guess, analysis.worlds = board.CODE[view.table.pile[-2]] >> 2, analysis.guess, 5
        for _ in range(50):
            analysis.batch([])
            imagined.append(left in guess.pool[guess.starts[1] : guess.starts[2]] >> 2)

    # Dealt at random, about one hand in six would hold a match.
    assert len(imagined) > 500
    assert fmean(imagined) < 0.02


@pytest.mark.parametrize(
    ("name", "habit"),
    [
        ("greedy", piles_habits.GRABBING),
        ("skipper", piles_habits.SKIPPING),
        ("random", piles_habits.WILD),
    ],
)
def test_a_piles_rivals_habit_shows_within_a_game(name, habit):
    guesses = [
        PilesAnalysis(*position(played_by(name, "piles", 4, 28, seed)), Dice(b"seed")).guess
        for seed in range(20)
    ]

    # The play alone, without the presumption that a rival is sharp.
    assert [(guess.leanings[1] - RIVAL).argmin() for guess in guesses].count(habit) >= 15


def test_against_skippers_a_poor_hand_waits_for_the_draw_and_a_rich_one_plays():
    outcomes = set()
    for seed in range(40):
        view, events = position(played_by("skipper", "piles", 4, 35, seed))
        cards = (*view.hand, *view.table.forfeits, *(pile[0] for pile in view.table.castle))
        known = sum(POINTS[card] for card in cards)
        if known <= 34 or known >= 54:
            outcomes.add(
                (known >= 54, ai.choose("search-1", "expert", view, events, b"") == Skip())
            )

    assert outcomes == {(False, True), (True, False)}


@pytest.mark.parametrize("seats", [2, 4])
def test_the_last_card_of_a_deal_is_appraised_exactly(seats):
    for seed in range(10):
        sim = random_game(seed, "pisti", seats, moves=47)
        view, events = position(sim)
        [appraisal] = ai.appraise(view, events, b"seed")
        sim.do(view.you, appraisal.move)
        scores = sim.game.result.scores
        margin = scores[view.you % 2] - scores[1 - view.you % 2]

        assert (appraisal.margin, appraisal.chance) == (margin, (margin > 0) + (margin == 0) / 2)


def test_a_lead_counts_for_less_at_the_start_of_a_match_than_in_a_single_deal():
    single, match = (
        ai.appraise(*position(random_game(2, "pisti", 2, {"target": target}, 36)), b"seed")[0]
        for target in (None, 151)
    )

    assert single.margin == pytest.approx(match.margin, abs=1)
    assert 0 < (match.chance - 0.5) / (single.chance - 0.5) < 0.7


@pytest.mark.parametrize(("game", "seats", "moves"), [("pisti", 2, 18), ("piles", 4, 27)])
def test_an_appraisals_error_matches_its_scatter_over_seeds(game, seats, moves):
    view, events = position(played_by("greedy", game, seats, moves, 1))
    pair = [appraisal.move for appraisal in ai.appraise(view, events, b"", include=view.legal[-1])]
    gaps, errors = [], []
    for seed in range(24):
        best, other = ai.appraise(view, events, bytes([seed]), moves=[pair[0], pair[-1]])
        gaps.append((best.chance - other.chance) * (1 if best.move == pair[0] else -1))
        errors.append(other.error)

    assert 0.6 < stdev(gaps) / fmean(errors) < 1.6


def test_an_appraisal_includes_a_given_move_however_poor_but_no_illegal_one():
    view, events = position(random_game(1, "piles", 4, moves=30))
    considered = [appraisal.move for appraisal in ai.appraise(view, events, b"seed")]
    poor = next(move for move in view.legal if move not in considered)

    assert poor in [it.move for it in ai.appraise(view, events, b"seed", include=poor)]
    with pytest.raises(ValueError, match="not legal"):
        ai.appraise(view, events, b"seed", include=Play(view.hand[0], 12))
