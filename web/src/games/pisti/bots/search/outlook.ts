/** The leading team's prospects when all hands are empty: exact at the end, and else fitted. */

import FITS from "../../../../../../services/deste/games/pisti/bots/outlook.json";
import { CERTAIN, outcome } from "../../../../domain/search/race";
import { type Board, TURNS } from "./board";
import { countOf, JACK } from "./cards";

/** Margins are counted in parts of a point. */
const POINT = 256;

// The stock is measured in rounds of eight cards, in which a team scores about three points.
const ROUNDS = 6;
const POINTS_A_ROUND = 3;
const MOST_ROUNDS_BEYOND = 60;

const table = (length: number, cell: (at: number) => number): Int32Array =>
  Int32Array.from({ length }, (_, at) => cell(at));

const orderedHands = (cards: number): number => cards * (cards - 1) * (cards - 2) * (cards - 3);

/** Out of POINT, by rounds left: that a fresh hand holds one of so many wanted cards. */
const HOLDS = [8, 8, 16, 24, 32, 40].map((stock) =>
  table(
    9,
    (many) => POINT - Math.floor((POINT * orderedHands(stock - many)) / orderedHands(stock)),
  ),
);

/** The chance of winning, as each step multiplies the odds by 129/128. */
const LOGISTIC = new Int32Array(1024);
for (let step = 0, evens = 1n << 40n, odds = evens; step < LOGISTIC.length; step++) {
  LOGISTIC[step] = Number((BigInt(CERTAIN) * odds) / (odds + evens));
  odds += odds >> 7n;
}

/** A weight for each feature, and the logistic steps in a point by rounds beyond this deal. */
type Fit = { weights: Int32Array; slopes: Int32Array };

/** By rounds left. */
function fitsFor(seats: number): Fit[] {
  const fitted = FITS[seats === 2 ? 2 : 4];
  const longest = fitted.reduce((one, other) => (other.rounds > one.rounds ? other : one));
  const finished = { rounds: 0, weights: longest.weights.map(() => 0), variance: 0 };
  const fits: Fit[] = [];
  for (const { rounds, weights, variance } of [finished, ...fitted]) {
    const slopes = table(MOST_ROUNDS_BEYOND + 1, (beyond) => {
      const spread = variance + Math.floor((beyond * longest.variance) / longest.rounds);
      // A logistic curve of deviation 1 rises 1.81 in log odds for each point: 233 steps.
      return Math.floor((233 * POINT ** 2) / Math.floor(Math.sqrt(POINT ** 2 * spread + 1)));
    });
    fits[rounds] = { weights: Int32Array.from(weights), slopes };
  }
  return fits;
}

const inStock = (board: Board, rank: number): number =>
  4 - board.shown(rank) - countOf(board.faceDown, rank);

export class Outlook {
  /** The last board's chance of winning the game, and its margin when this deal ends. */
  chance = 0;
  margin = 0;
  private readonly fits: Fit[];

  constructor(seats: number) {
    this.fits = fitsFor(seats);
  }

  /** Sets `chance` and `margin` for a settled board. */
  evaluate(board: Board, carelessEdge: number): void {
    const { leaderScore, otherScore } = board;
    const rounds = (TURNS - board.turn) >> 3;
    const short = board.rules.target - Math.max(leaderScore, otherScore) - POINTS_A_ROUND * rounds;
    this.margin = POINT * (leaderScore - otherScore);
    if (rounds === 0 && short <= 0) {
      this.chance = outcome(this.margin);
      return;
    }
    const { weights, slopes } = this.fits[rounds];
    this.margin += marginToCome(board, rounds, carelessEdge, weights);
    const atLeast = rounds === 0 ? ROUNDS : 1;
    const beyond = short > 0 ? Math.max(atLeast, Math.floor(short / POINTS_A_ROUND)) : 0;
    const steps = (Math.abs(this.margin) * slopes[Math.min(MOST_ROUNDS_BEYOND, beyond)]) >>> 16;
    const ahead = LOGISTIC[Math.min(LOGISTIC.length - 1, steps)];
    this.chance = this.margin >= 0 ? ahead : CERTAIN - ahead;
  }
}

function marginToCome(board: Board, rounds: number, edge: number, weights: Int32Array): number {
  const { top, size, pilePoints } = board;
  const matches = size ? inStock(board, top) : 0;
  const jacks = size && top !== JACK ? inStock(board, JACK) : 0;
  const pisti = size === 1 ? HOLDS[rounds][matches] * (top === JACK ? 2 : 1) : 0;
  const taken = HOLDS[rounds][matches + jacks];
  const catchable = Math.min(4 + 4 * rounds, 18);
  const cardLead = Math.max(-catchable, Math.min(catchable, board.cardLead));
  const weighted =
    weights[0] * POINT +
    weights[1] * (size === 0 ? POINT : 0) +
    weights[2] * pisti +
    weights[3] * taken +
    weights[4] * POINT * pilePoints +
    weights[5] * taken * pilePoints +
    weights[6] * POINT * size +
    weights[7] * taken * size +
    weights[8] * POINT * cardLead +
    weights[9] * POINT * edge;
  return Math.floor(weighted / POINT) | 0;
}
