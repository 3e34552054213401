"""Two other searches for Pişti, at about the expert's time a move, on the expert's own deals.

Both sample worlds as the expert does, and roll them out by habit to the end of the deal. `flat`
tries each card in every world. `mcts` is information-set MCTS, with UCB for every seat's cards in
this hand.
"""

import sys
from collections.abc import Callable
from functools import partial

import numpy as np
from numba import njit

from deste.ai.compiled import Words, below, copy, roll, scramble
from deste.ai.dice import Dice
from deste.arena.entrants import entrant
from deste.arena.game import Setup, Turn, play
from deste.arena.summary import summarize
from deste.domain.commands import Move, Play
from deste.games.pisti.bots import board as b
from deste.games.pisti.bots.habits import by_habit
from deste.games.pisti.bots.inference import Guess, dealt_at, resample, resample_face_down
from deste.games.pisti.bots.search import Analysis
from deste.games.pisti.bots.tree import sample_world

ROLLOUTS = 2400
EXPLORATION = 0.7


@njit(_nrt=False)
def _new_world(board: Words, guess: Guess, dice: Words, world: Words, stock: Words) -> None:
    if below(dice, 8) == 0:
        resample_face_down(board, guess, dice)
    resample(board, guess, dice, True)
    sample_world(board, guess, world)
    for at in range(len(stock)):
        other = below(dice, at + 1)
        stock[at] = stock[other]
        stock[other] = guess.pool[guess.starts[-1] + at]


@njit(_nrt=False)
def _roll_out(board: Words, stock: Words, habits: Words, luck: int) -> float:
    """The leading team's score."""
    while board[b.TURN] < b.TURNS:
        if board[b.TURN] == dealt_at(board):
            for at in range(4 * board[b.SEATS]):
                card = stock[b.TURNS - 1 - board[b.TURN] - at]
                board[b.HANDS + (at >> 2)] |= card << 8 * (at & 3)
        b.make(board, by_habit(board, habits[b.seat(board)], scramble(luck + board[b.TURN])))
    b.settle(board)
    return 0.5 + 0.5 * np.sign(board[b.SCORE] - board[b.SCORE + 1])


@njit
def flat(board: Words, guess: Guess, dice: Words) -> int:
    stock = np.zeros(len(guess.pool) - guess.starts[-1], np.int64)
    world, line, scores = board.copy(), board.copy(), np.zeros(b.held(board))
    for _ in range(ROLLOUTS // 2):
        _new_world(board, guess, dice, world, stock)
        luck = roll(dice)
        for place in range(len(scores)):
            copy(world, line)
            b.make(line, place)
            scores[place] += _roll_out(line, stock, guess.habits, luck)
    return scores.argmin() if b.seat(board) & 1 else scores.argmax()


@njit
def mcts(board: Words, guess: Guess, dice: Words) -> int:
    stock = np.zeros(len(guess.pool) - guess.starts[-1], np.int64)
    children = np.zeros((4 * ROLLOUTS + 5, 52), np.int16)
    visits, offers, scores = np.zeros((3, len(children)))
    world, path, nodes = board.copy(), np.zeros(16, np.int64), 1
    left = dealt_at(board) + 4 * board[b.SEATS] - board[b.TURN]
    for _ in range(ROLLOUTS):
        _new_world(board, guess, dice, world, stock)
        node = depth = 0
        while depth < left and (depth == 0 or visits[node]):
            parent, choice, most = node, 0, -1.0
            for place in range(b.held(world)):
                card = b.card_at(world[b.HANDS + b.seat(world)], place)
                if not children[parent, card]:
                    if nodes == len(children):
                        continue
                    children[parent, card], nodes = nodes, nodes + 1
                child, bound = children[parent, card], 1e9
                offers[child] += 1
                if visits[child]:
                    resync = np.sqrt(np.log(offers[child]) / visits[child])
                    bound = scores[child] / visits[child] + EXPLORATION * resync
                if bound > most:
                    node, choice, most = child, place, bound
            b.make(world, choice)
            path[depth], depth = node, depth + 1
        score = _roll_out(world, stock, guess.habits, roll(dice))
        for step in range(depth):
            visits[path[step]] += 1
            scores[path[step]] += 1 - score if board[b.TURN] + step & 1 else score
    return visits[1 : 1 + b.held(board)].argmax()


def _choose(search: Callable[[Words, Guess, Words], int], turn: Turn) -> Move:
    if len(turn.view.legal) == 1:
        return turn.view.legal[0]
    dice = Dice(turn.seed)
    analysis = Analysis(turn.view, turn.events, dice)
    analysis.guess.habits[analysis.board[b.TURN] % analysis.board[b.SEATS]] = 0
    return Play(turn.view.hand[search(analysis.board, analysis.guess, np.array([dice.roll()]))])


def main(name: str, rival: str = "counter", games: str = "2000") -> None:
    setup = Setup("pisti", 2, seed="report")
    entrants = partial(_choose, {"flat": flat, "mcts": mcts}[name]), entrant("pisti", rival)
    deals = range(int(games) // 2)
    print(summarize([(play(setup, n, 0, *entrants), play(setup, n, 1, *entrants)) for n in deals]))


if __name__ == "__main__":
    main(*sys.argv[1:])
