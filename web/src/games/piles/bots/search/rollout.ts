/** Plays imagined games of Piles to their end. */

import { CERTAIN, outcome } from "../../../../domain/search/race";
import type { Random } from "../../../../domain/search/random";
import { Board, TURNS } from "./board";
import { playByHabit, SHARP } from "./habits";
import type { Guess } from "./inference";
import type { Policy } from "./policy";

const SWEEPS_A_WORLD = 2;
const CLOSE = 10;

/**
 * A wide margin is no better than a narrow one, but a rollout's margin is far steadier evidence
 * than its bare result. So a quarter of a move's worth is the result, and the rest a curve of the
 * margin that is steepest around a draw.
 */
export const worthOfMargin = (margin: number): number =>
  outcome(margin) / 4 + Math.floor(((3 / 8) * CERTAIN * margin) / (Math.abs(margin) + CLOSE));

export class Rollouts {
  private readonly world: Board;
  private readonly board: Board;

  constructor(
    byValue: boolean,
    private readonly guess: Guess,
    private readonly policy: Policy,
    private readonly random: Random,
  ) {
    this.world = new Board(byValue);
    this.board = new Board(byValue);
  }

  /** Each move's summed worth in the same new worlds, with the same forfeits and ties. */
  run(moves: number[], worlds: number): number[] {
    const worths = moves.map(() => 0);
    for (let count = 0; count < worlds; count++) {
      for (let sweep = 0; sweep < SWEEPS_A_WORLD; sweep++) this.guess.resample();
      this.guess.fill(this.world);
      const luck = this.random.roll();
      for (const [at, move] of moves.entries()) worths[at] += worthOfMargin(this.play(move, luck));
    }
    return worths;
  }

  /** Our final margin in the present world, after this move. */
  private play(move: number, luck: number): number {
    const { board, world } = this;
    const { habits } = this.guess;
    board.copy(world);
    board.play(move);
    while (board.turn < TURNS) {
      const habit = habits[board.seat];
      board.play(
        habit === SHARP
          ? this.policy.bestMove(board, habits[(board.seat + 1) & 3])
          : playByHabit(board, habit, (luck + 4096 * board.turn) | 0),
      );
    }
    return world.seat % 2 ? 0 - board.margin() : board.margin();
  }
}
