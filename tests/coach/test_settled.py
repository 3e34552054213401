import random

import pytest

from deste.coach.estimates import Turn
from deste.coach.hints import suggest
from deste.coach.review import sum_up
from deste.domain.commands import Play
from deste.domain.decide import advance
from deste.games.pisti.rules.laws import bonus
from tests.coach.reviewing import study
from tests.support.games import random_game


def lead_after(game, move):
    scores, us = advance(game, game.turn, move)[1].result.scores, game.turn % 2
    return scores[us] - scores[1 - us]


@pytest.mark.parametrize("warm", [True, False])
def test_the_hint_for_the_last_card_of_piles_scores_most(warm):
    for seed in range(30):
        sim = random_game(seed, "piles", 4, moves=39)
        game, view = sim.game, sim.view(sim.game.turn)

        hint = suggest(view, sim.events(game.turn), warm)

        assert lead_after(game, hint) == max(lead_after(game, move) for move in view.legal), seed


def pistis_on_offer():
    """Turns late in a deal at which one side is far ahead, and a pişti can be made."""
    for seed in range(237, 400):
        sim, rng = random_game(seed, moves=0), random.Random(seed)
        while (seat := sim.game.turn) is not None:
            view = sim.view(seat)
            pistis = [card for card in view.hand if bonus(card, sim.game.table.pile)]
            others = [card for card in view.hand if card not in pistis]
            lead = abs(view.table.points[0] - view.table.points[1])
            if pistis and others and lead >= 35 and not view.table.stock:
                yield view, sim.events(seat), pistis, others[0]
            sim.do(seat, Play(pistis[0] if pistis and seat else rng.choice(view.hand)))


@pytest.mark.parametrize("warm", [True, False])
def test_in_a_settled_game_a_pisti_is_still_hinted_and_passing_it_up_is_not_praised(warm):
    view, events, pistis, other = next(pistis_on_offer())
    turn, result = Turn(view, Play(other)), random_game(0).game.result

    found = sum_up([(turn, study(turn, events, warm))], result, view.you, rough=not warm)

    assert suggest(view, events, warm).card in pistis
    assert [(move.verdict, move.cost) for move in found.moves] == [("settled", 0)]
    assert [(it.fault.code, it.why.code) for it in found.giveaways] == [("missed_pisti", "pisti")]
