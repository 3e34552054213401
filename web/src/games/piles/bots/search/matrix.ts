/**
 * Arithmetic on whole rows of the policy network, where the search spends most of its time.
 *
 * A step is five row numbers, and sums the last four. If the first is an output row, the sum's
 * positive part is weighted by it, to give a result. Otherwise the sum is stored in that row.
 */

export const STEP = 5;
export const MOST_STEPS = 256;

/** `run` does the steps in the first `length` numbers of `steps`, and lists their results. */
export type Kernel = { steps: Int32Array; results: Int32Array; run(length: number): void };

/** Queues steps and runs them together, since a call into WebAssembly for each is slower. */
export class Matrix {
  private length = 0;

  constructor(private readonly kernel: Kernel) {}

  sum(into: number, a: number, b: number, c: number, d: number): void {
    const { steps } = this.kernel;
    const at = this.length;
    steps[at] = into;
    steps[at + 1] = a;
    steps[at + 2] = b;
    steps[at + 3] = c;
    steps[at + 4] = d;
    this.length = at + STEP;
  }

  addTo(into: number, a: number, b: number, c: number): void {
    this.sum(into, into, a, b, c);
  }

  activate(output: number, a: number, b: number, c: number, d: number): void {
    this.sum(output, a, b, c, d);
  }

  /** A result for each `activate` since the last run, in order. The next run overwrites them. */
  run(): Int32Array {
    this.kernel.run(this.length);
    this.length = 0;
    return this.kernel.results;
  }
}
