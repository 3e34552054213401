import type { Review } from "./types";

const whole = (share: number) => Math.round(100 * share) / 100;

/** Rounds the chances and derives each cost from them, so that figures side by side agree. */
export function inWholePercents(review: Review): Review {
  const moves = review.moves.map((move) => {
    const chance = whole(move.chance);
    return { ...move, chance, cost: whole(chance - whole(move.chance - move.cost)) };
  });
  const costAt = (version: number) => moves.find((move) => move.version === version)?.cost ?? 0;
  const lessons = [...review.lessons].sort((a, b) => costAt(b.version) - costAt(a.version));
  const cost = whole(moves.reduce((sum, move) => sum + move.cost, 0));
  const end = whole(review.end);
  return { ...review, moves, lessons, cost, end, luck: whole(end - 0.5 + cost) };
}
