import json
import random
import re
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from deste.coach.english import SENTENCES
from deste.coach.point import Point
from deste.coach.reasons import why, why_not, worded
from deste.domain.commands import Play, Skip
from deste.domain.redact import redact
from deste.games.piles.coach import points as piles
from deste.games.pisti.coach import points as pisti
from tests.coach.truth import PilesTruth, PistiTruth
from tests.support.games import VARIANTS, random_game

EYES = {"pisti": (pisti, PistiTruth), "piles": (piles, PilesTruth)}
BADLY_PUT = re.compile(
    r"from (-?\d+) to \1\b|no \w+ are still|\b1 (cards?|points|piles)\b|\b0 (card|point)"
)
SAMPLES = Path(__file__).parents[1] / "vectors" / "reasons.jsonl"


def positions(game, games):
    """Every turn of seeded random games under every option, with a few of its moves."""
    variants = [variant for variant in VARIANTS if variant[0] == game]
    for seed in range(games):
        rng, sim = random.Random(seed), random_game(seed, *variants[seed % len(variants)], 0)
        while sim.game.turn is not None and sim.game.moves < 60:
            legal = sim.view(sim.game.turn).legal
            for move in dict.fromkeys([legal[-1], *rng.sample(legal, min(3, len(legal)))]):
                yield sim.game, move
            sim.play_randomly(rng, 1)


def said_of(game, move):
    eye, view = EYES[game.game][0], redact(game, game.turn)
    return [*eye.merits(view, move), *eye.faults(view, move)]


def test_every_kind_of_reason_arises_and_is_always_true_of_the_whole_table():
    met = {"searched"}
    for game, move in [*positions("pisti", 240), *positions("piles", 16)]:
        truth = EYES[game.game][1](game, move)
        for point in said_of(game, move):
            assert getattr(truth, point.code)(**point.facts), (point, move, game.table)
            text = worded(point).text
            assert text.endswith(".") and not BADLY_PUT.search(text), text
            met.add(point.code)
    assert met == set(SENTENCES)


@pytest.mark.parametrize("name", EYES)
def test_the_check_of_truth_catches_any_number_that_is_off_by_one(name):
    for game, move in positions(name, 3):
        truth = EYES[name][1](game, move)
        for code, facts, _ in said_of(game, move):
            for fact in (fact for fact in facts if isinstance(facts[fact], int)):
                assert not getattr(truth, code)(**facts | {fact: facts[fact] + 1}), (code, fact)


def test_the_samples_that_the_app_is_held_to_cover_every_reason():
    samples = [json.loads(line) for line in SAMPLES.read_text().splitlines()]

    assert {sample["code"] for sample in samples} == set(SENTENCES)
    for sample in samples:
        assert to_builtins(worded(Point(sample["code"], sample["facts"]))) == sample


def pisti_view(hand, pile="", gone=""):
    view = random_game(0, moves=0).view(0)
    seen = (*gone.split(), *pile.split())
    table = replace(view.table, pile=tuple(pile.split()), face_down=0, seen=seen)
    return replace(view, hand=tuple(hand.split()), table=table)


def test_the_last_seven_cannot_be_matched():
    view = pisti_view(hand="7H 4D", gone="7C 7D 7S")

    assert why(view, Play("7H")).text == "Three sevens are gone, so nobody can match this one."
    assert why_not(view, Play("4D"), Play("7H")).text == (
        "It lies alone, open to a pişti, while three fours are still unseen."
    )


@pytest.mark.parametrize("played", ["4D", "JS"])
def test_a_missed_pisti_is_named_as_one(played):
    view = pisti_view(hand="7H 4D JS", pile="7C")

    assert why_not(view, Play(played), Play("7H")).text == (
        "It passes up a pişti: your 7 on the lone 7 was worth 10 points."
    )


def test_a_better_move_is_not_praised_for_what_the_move_played_did_too():
    view = pisti_view(hand="JS 7H 4D", pile="9C", gone="7C 7D")

    assert why(view, Play("7H")).code == "saves_jack"
    assert why(view, Play("7H"), rather_than=Play("4D")).code == "hardest_to_match"


def test_a_move_is_not_blamed_for_a_fault_that_the_better_move_shares():
    view = pisti_view(hand="7H 4D")

    assert why_not(view, Play("4D"), rather_than=Play("7H")) is None


def test_a_piles_skip_is_explained_by_what_it_may_score():
    sim = random_game(1, "piles", 4, moves=4)
    view = sim.view(sim.game.turn)
    table = replace(view.table, colours=("red", "red"))

    assert why(replace(view, table=table, hand=("AS", "KC", "3H")), Skip()).text == (
        "A forfeited black card scores for you, and 2 of your 3 cards are black, "
        "worth 13 points in all."
    )
