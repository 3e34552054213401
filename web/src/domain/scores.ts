/** The two teams' scores, as one seat reads them. */

/** Its own team's first. */
export const ownFirst = (scores: number[], seat: number): [number, number] => [
  scores[seat % 2],
  scores[1 - (seat % 2)],
];

/** Such as "12–4". */
export const scoreLine = (scores: number[], seat: number): string =>
  ownFirst(scores, seat).join("–");

export function marginOf(scores: number[], seat: number): number {
  const [ours, theirs] = ownFirst(scores, seat);
  return ours - theirs;
}
