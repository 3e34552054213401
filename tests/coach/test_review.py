import random

import pytest
from msgspec.structs import replace

from deste import ai
from deste.coach.estimates import TRIALS, Estimate, Turn, is_settled, proven_loss
from deste.coach.hints import suggest
from deste.domain.commands import ComputerMove, Play, Resign, TakeHint
from deste.domain.redact import redact
from deste.games.pisti.rules.laws import bonus
from tests.coach.reviewing import played_by, review, study, turns
from tests.support.games import SimulatedGame, random_game

TABLES = [("pisti", 2), ("pisti", 4), ("piles", 4)]


def missing_a_pisti(seed):
    """A game in which seat 0 lets an early pişti go by, and the version at which it does."""
    sim, rng = random_game(seed, moves=0), random.Random(seed)
    while sim.game.moves < 16:
        view = sim.view(0)
        takers = [card for card in view.hand if bonus(card, sim.game.table.pile)]
        others = [card for card in view.hand if card not in takers and card[0] != "J"]
        if view.legal and takers and others and not any(view.table.bonuses):
            sim.do(0, Play(others[0]))
            return sim.play_randomly(rng), view.version
        sim.play_randomly(rng, 1)
    return None


@pytest.mark.parametrize("warm", [True, False])
def test_a_pisti_let_go_is_found_and_explained(warm):
    planted = [found for seed in range(40) if (found := missing_a_pisti(seed))][: 2 if warm else 1]

    assert planted
    for sim, version in planted:
        found = review(sim, warm=warm)
        lesson = next(lesson for lesson in found.lessons if lesson.version == version)
        move = next(move for move in found.moves if move.version == version)
        assert (lesson.why.code, found.rough) == ("pisti", not warm)
        assert move.verdict in ("mistake", "blunder")


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_experts_own_game_has_no_mistake(game, seats):
    found = review(played_by("expert", 1, game, seats))

    assert {move.verdict for move in found.moves} <= {"best", "good", "forced", "slip", "settled"}
    assert len(found.lessons) <= 1


@pytest.mark.parametrize(("game", "seats"), TABLES[1:])
@pytest.mark.parametrize("warm", [True, False])
def test_a_review_covers_every_move_and_its_figures_add_up(game, seats, warm):
    sim = random_game(3, game, seats)
    found = review(sim, seat=1, warm=warm)
    costs = {move.version: move.cost for move in found.moves}

    assert len(found.moves) == (10 if game == "piles" else 48 // seats)
    assert all(0 <= move.cost <= move.chance <= 1 for move in found.moves)
    assert found.end == {None: 0.5, 0: 0, 1: 1}[sim.game.result.winner]
    assert 0.5 - sum(costs.values()) + found.luck == pytest.approx(found.end, abs=1e-3)
    worst_first = sorted(filter(None, costs.values()), reverse=True)
    assert [costs[lesson.version] for lesson in found.lessons] == worst_first


def test_noise_is_hardly_ever_called_a_mistake():
    """Two equal moves, estimates so noisy that a third of them alone would convict."""
    rng, error = random.Random(1), 0.06
    turn = Turn(random_game(0, moves=0).view(0), Play("7H"))

    def convicts(true_loss):
        estimates = []
        while not is_settled(turn, estimates):
            estimates.append(Estimate(Play("7D"), 0.5, rng.gauss(true_loss, error), error))
        return proven_loss(turn, estimates) > 0

    assert sum(convicts(0) for _ in range(4000)) <= 8
    assert sum(convicts(0.2) for _ in range(400)) >= 380


def test_estimates_that_disagree_convict_nobody_however_sure_each_is():
    turn = Turn(random_game(0, moves=0).view(0), Play("7H"))
    estimates = [Estimate(Play("7D"), 0.5, 0.2 * (n % 2 == 0), 0.001) for n in range(TRIALS + 1)]

    assert proven_loss(turn, estimates) == 0


def test_a_move_is_judged_alike_whatever_came_after_it():
    games = [random_game(5, moves=12).play_randomly(random.Random(rest)) for rest in (1, 2)]
    first, second = (review(sim).moves for sim in games)

    assert first[:6] == second[:6]
    assert first[6:] != second[6:]


@pytest.mark.parametrize(("game", "seats"), TABLES)
@pytest.mark.parametrize("warm", [True, False])
def test_a_hint_is_the_same_whatever_the_hidden_cards_and_the_secret(game, seats, warm):
    sim = random_game(2, game, seats, moves=5)
    real, seat = sim.game, sim.game.turn
    hands = list(real.table.hands)
    if game == "piles":
        hands[seat - 1], hands[seat - 2] = (
            (hands[seat - 2][0], *hands[seat - 1][1:]),
            (hands[seat - 1][0], *hands[seat - 2][1:]),
        )
        table = replace(real.table, hands=tuple(hands))
    else:
        hands[seat - 1] = real.table.stock[: len(hands[seat - 1])]
        table = replace(real.table, hands=tuple(hands), stock=real.table.stock[::-1])
    other = replace(real, table=table, secret="cd" * 32)

    hints = {suggest(redact(it, seat), sim.events(seat), warm) for it in (real, other)}

    assert len(hints) == 1 and hints <= set(sim.view(seat).legal)


def test_nobody_is_blamed_for_following_a_hint_or_for_the_clocks_move():
    sim, rng = SimulatedGame("pisti", 2, clock=30).cut(), random.Random(0)
    while (seat := sim.game.turn) is not None:
        move = rng.choice(sim.view(seat).legal)
        if seat == 0:
            sim.do(0, TakeHint(move))
        sim.do(seat, ComputerMove(move, ai.engine_for("easy", warm=False)) if seat else move)
    hinted, timed_out = review(sim, 0), review(sim, 1)

    assert {move.verdict for move in hinted.moves} == {"hinted", "forced"}
    assert {move.verdict for move in timed_out.moves} == {"timed_out"}
    assert hinted.cost == timed_out.cost == 0


def test_a_resigned_game_ends_at_the_chance_that_was_given_up():
    sim = random_game(4, moves=10)
    seat = sim.game.turn
    sim.do(seat, Resign())
    found = review(sim, seat)

    last = study(turns(sim, seat)[-1], sim.events(seat))
    assert len(found.moves) == 5
    assert 0 < found.end == round(last[0].chance, 4) < 1


def test_in_a_match_the_chances_carry_over_from_deal_to_deal():
    sim = played_by("medium", 6, seats=4, options={"target": 101}, rival="easy")
    moves, won = review(sim).moves, sim.game.result.winner == 0

    assert len(moves) == 12 * sim.game.table.deal > 24
    assert 0.05 < moves[11].chance < 0.95
    assert abs(moves[-1].chance - won) < 0.5
