"""The compiled boards against the Python rules, on random games with every option."""

import random

import numpy as np
import pytest
from numba import njit

from deste.ai.dice import Dice
from deste.domain.commands import Play
from deste.domain.events import CardPlayed, TurnSkipped
from deste.games.piles.bots import board as piles
from deste.games.piles.bots import policy_network
from deste.games.piles.bots.search import Analysis as PilesAnalysis
from deste.games.piles.rules.events import CastleBuilt
from deste.games.pisti.bots import board as pisti
from deste.games.pisti.bots.search import Analysis as PistiAnalysis
from deste.games.pisti.rules.events import DealScored, DealStarted, HandsDealt
from deste.games.pisti.rules.laws import points
from deste.games.pisti.rules.state import shown_first, starting_pile
from tests.support.games import VARIANTS, random_game

PISTI = [variant for variant in VARIANTS if variant[0] == "pisti"]
PILES = [variant for variant in VARIANTS if variant[0] == "piles"]

make_pisti = njit(lambda board, place: pisti.make(board, place))
settle_pisti = njit(lambda board: pisti.settle(board))
make_piles = njit(lambda board, move: piles.make(board, move))
piles_margin = njit(lambda board: piles.margin(board))


@pytest.mark.parametrize(("game", "seats", "options"), PISTI)
def test_the_pisti_board_scores_every_deal_as_the_rules_do(game, seats, options):
    for seed in range(4 if options["target"] else 80):
        for entry in random_game(seed, game, seats, options).entries:
            match entry.event:
                case DealStarted(dealer=dealer) as deal:
                    leader, down = (dealer + 1) % seats, starting_pile(deal)[:3]
                    board = pisti.set_up(seats, pisti.CODE[shown_first(deal)[-1]], [])
                    board[pisti.LAST_CARD_PISTI] = options["last_card_pisti"]
                    board[pisti.DOWN_POINTS] = points(down)
                case HandsDealt(dealt):
                    hands = [list(hand) for hand in dealt]
                    for seat, hand in enumerate(hands):
                        packed = sum(pisti.CODE[card] << 8 * at for at, card in enumerate(hand))
                        board[pisti.HANDS + (seat - leader) % seats] = packed
                case CardPlayed(seat, card):
                    make_pisti(board, hands[seat].index(card))
                    hands[seat].remove(card)
                case DealScored(teams):
                    settle_pisti(board)
                    expected = [teams[leader % 2].total, teams[1 - leader % 2].total]
                    assert board[pisti.SCORE : pisti.HANDS].tolist() == expected


@pytest.mark.parametrize(("game", "seats", "options"), PISTI)
def test_a_pisti_guess_holds_just_the_cards_that_the_seat_has_not_seen(game, seats, options):
    for seed in range(12):
        sim = random_game(seed, game, seats, options, moves=random.Random(seed).randrange(48))
        table, seat = sim.game.table, sim.game.turn
        analysis = PistiAnalysis(sim.view(seat), sim.events(seat), Dice(b"seed"))
        others = [card for at, hand in enumerate(table.hands) if at != seat for card in hand]
        down = [] if table.first_taker == seat else set(table.face_down) - set(table.seen)

        hidden = sorted(pisti.CODE[card] for card in (*down, *others, *table.stock))
        assert sorted(analysis.guess.pool) == hidden
        assert analysis.guess.starts[[0, -1]].tolist() == [len(down), len(down) + len(others)]


@pytest.mark.parametrize(("game", "seats", "options"), PILES)
def test_the_piles_board_scores_every_game_as_the_rules_do(game, seats, options):
    for seed in range(60):
        sim = random_game(seed, game, seats, options)
        for entry in sim.entries:
            match entry.event:
                case CastleBuilt(dealer, castle, hands):
                    leader = (dealer + 1) % 4
                    codes = [piles.CODE[card] for card in castle]
                    board = piles.set_up(codes, options["cover"] == "value")
                    in_turn = (*hands[leader:], *hands[:leader])
                    board[piles.HANDS :] = [piles.CODE[card] for hand in in_turn for card in hand]
                case CardPlayed(_, card, pile):
                    make_piles(board, 16 * piles.CODE[card] + pile)
                case TurnSkipped(_, card):
                    turn = board[piles.TURN]
                    hand = board[piles.HANDS + 10 * (turn % 4) :][: 10 - turn // 4]
                    hand[:] = sorted(hand, key=lambda code: code == piles.CODE[card])
                    make_piles(board, piles.SKIP)
        scores = sim.game.result.scores
        assert piles_margin(board) == scores[leader % 2] - scores[1 - leader % 2]


@pytest.mark.parametrize(("game", "seats", "options"), PILES)
def test_the_piles_network_rates_just_the_legal_moves(game, seats, options):
    for seed in range(120):
        sim = random_game(seed, game, seats, options, moves=seed % 40)
        view = sim.view(sim.game.turn)
        plays = [move for move in view.legal if isinstance(move, Play)]

        rated = PilesAnalysis(view, sim.events(view.you), Dice(b"seed")).ratings

        assert set(rated) == {piles.SKIP, *(16 * piles.CODE[it.card] + it.pile for it in plays)}


def test_no_position_can_overflow_the_networks_sixteen_bits():
    net = np.abs(policy_network.network().astype(int))
    firsts = sorted(at for name, at in vars(policy_network).items() if name in FACTS)
    most = {
        first: net[first:last].max(axis=0)
        for first, last in zip(firsts, [*firsts[1:], policy_network.LEARNED], strict=True)
    }
    # Each kind of fact gives one row, except that three give two, and each card held gives one.
    twice = (
        most[policy_network.COURTS] + most[policy_network.ACES] + most[policy_network.HELD_STAKES]
    )
    highest = sum(most.values()) + twice + 9 * most[policy_network.HOLDING]

    assert highest.max() < 2**15
    assert (net[[policy_network.PLAY_OUT, policy_network.SKIP_OUT]] @ highest).max() < 2**31


FACTS = """
    SKIPPING ROUND PLACE RIVALS COVER HOLDING BEST FORFEIT COURTS ACES HELD_STAKES WON LOST GUARD
    THREAT SUPPORT NEAR_OURS NEAR_THEIRS CARD NEW_GUARD NEW_THREAT LEFT_BEST
""".split()  # noqa: SIM905
