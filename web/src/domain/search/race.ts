/** Spends a search's imagined worlds on the moves that are still in doubt. */

/** A sure win. Chances and worths are counted out of this. */
export const CERTAIN = 65536;

/** The chance of winning with this final margin. A draw counts as half. */
export const outcome = (margin: number): number => (CERTAIN / 2) * (1 + Math.sign(margin));

const FIRST_CUT = 4;
const NEGLIGIBLE = Math.floor(CERTAIN / 1000);

type Race<Move> = {
  moves: Move[];
  /** Tries these moves in the same new worlds, and gives each one's summed worth. */
  batch: (moves: Move[]) => number[];
  /** In each batch. */
  worlds: number;
  /** The budget. A try is one move in one batch. */
  tries: number;
  /** Worth that a move has before any try. */
  headStart?: (move: Move) => number;
  /** A move worth this in the average world wins so easily that the race ends. */
  easyWin?: number;
};

type Runner = { headStart: number; worths: number[]; total: number };

/** The best move. Of equals, the first. */
export function race<Move>(terms: Race<Move>): Move {
  const { moves, batch, worlds, headStart = () => 0, easyWin = Infinity } = terms;
  let running = moves.map((move): Runner & { move: Move } => ({
    move,
    headStart: headStart(move),
    worths: [],
    total: 0,
  }));
  let leader = running.reduce(ahead);
  for (let batches = 1, tries = terms.tries; running.length > 1 && tries > 0; batches++) {
    tries -= running.length;
    for (const [at, worth] of batch(running.map(({ move }) => move)).entries()) {
      running[at].worths.push(worth);
      running[at].total += worth;
    }
    leader = running.reduce(ahead);
    if (leader.total >= easyWin * worlds * batches) break;
    if (batches >= FIRST_CUT && batches % 2 === 0) {
      const allowance = NEGLIGIBLE * worlds * batches;
      running = running.filter((it) => it === leader || mayOvertake(it, leader, allowance));
    }
  }
  return leader.move;
}

const standing = ({ headStart, total }: Runner): number => headStart + total;

const ahead = <R extends Runner>(one: R, other: R): R =>
  standing(other) > standing(one) ? other : one;

/**
 * Whether the gap, and the allowance on top of it, are within the noise of the batches. The squares
 * outgrow a double.
 */
function mayOvertake(chaser: Runner, leader: Runner, allowance: number): boolean {
  const gaps = leader.worths.map((worth, at) => BigInt(worth - chaser.worths[at]));
  const count = BigInt(gaps.length);
  const squares = gaps.reduce((sum, gap) => sum + gap * gap, 0n);
  const scatter = count * squares - BigInt(leader.total - chaser.total) ** 2n;
  const needed = BigInt(standing(leader) - standing(chaser) + allowance);
  // Two standard errors, and more while the scatter itself is a poor estimate.
  return needed ** 2n * (count - 3n) < 4n * scatter;
}
