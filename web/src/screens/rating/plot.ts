/** The geometry of the rating's graph. */

export interface Estimate {
  value: number;
  deviation: number;
}

/** Two deviations either way. */
export const likely = ({ value, deviation }: Estimate): [number, number] => [
  value - 2 * deviation,
  value + 2 * deviation,
];

const STEPS = [25, 50, 100, 200, 500];
const MOST_STEPS = 6;

/**
 * Round values from the bottom of the graph to its top. They take in the whole line and the latest
 * band, but not the band of the first games, which would flatten the line.
 */
export function ticksFor(estimates: Estimate[]): number[] {
  const values = [...estimates.map((it) => it.value), ...likely(estimates[estimates.length - 1])];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = (step: number) => Math.ceil(high / step) - Math.floor(low / step);
  const step = STEPS.find((it) => span(it) <= MOST_STEPS) ?? 1000;
  return Array.from({ length: span(step) + 1 }, (_, at) => (Math.floor(low / step) + at) * step);
}

/** Moves rising positions apart, as little as it can, until each is `gap` above the last. */
export function spread(positions: number[], gap: number): number[] {
  const groups: number[][] = [];
  const start = (group: number[]) =>
    group.reduce((sum, it, at) => sum + it - at * gap, 0) / group.length;
  for (const position of positions) {
    let group = [position];
    for (let last = groups.at(-1); last && start(last) + last.length * gap > start(group); ) {
      group = [...last, ...group];
      groups.pop();
      last = groups.at(-1);
    }
    groups.push(group);
  }
  return groups.flatMap((group) => group.map((_, at) => start(group) + at * gap));
}
