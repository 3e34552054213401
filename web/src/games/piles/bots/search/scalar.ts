/** The matrix's kernel in typed arrays, for browsers that can't run simd.wat. */

import { type Kernel, MOST_STEPS, STEP } from "./matrix";
import { OUTPUTS, WIDTH } from "./weights";

const PAIRS = WIDTH / 2;

const positive = (value: number): number => value & ~(value >> 31);

/**
 * Adds two numbers at a time, held as `low + 65536 * high`. That is exact because no sum of the
 * network's rows leaves 16 bits.
 */
export function scalarKernel(rows: Int16Array): Kernel {
  const pairs = new Int32Array(rows.length / 2).map(
    (_, at) => rows[2 * at] + (rows[2 * at + 1] << 16),
  );
  const steps = new Int32Array(STEP * MOST_STEPS);
  const results = new Int32Array(MOST_STEPS);

  function sum(into: number, a: number, b: number, c: number, d: number): void {
    for (let at = 0; at < PAIRS; at++) {
      pairs[into + at] = pairs[a + at] + pairs[b + at] + pairs[c + at] + pairs[d + at];
    }
  }

  function activate(output: number, a: number, b: number, c: number, d: number): number {
    let total = 0;
    for (let at = 0; at < PAIRS; at++) {
      const both = (pairs[a + at] + pairs[b + at] + pairs[c + at] + pairs[d + at]) | 0;
      const low = (both << 16) >> 16;
      const high = (both - low) >> 16;
      total = (total + Math.imul(positive(low), rows[2 * (output + at)])) | 0;
      total = (total + Math.imul(positive(high), rows[2 * (output + at) + 1])) | 0;
    }
    return total;
  }

  const start = (at: number): number => steps[at] * PAIRS;

  function run(length: number): void {
    for (let at = 0, count = 0; at < length; at += STEP) {
      const a = start(at + 1);
      const b = start(at + 2);
      const c = start(at + 3);
      const d = start(at + 4);
      if (steps[at] < OUTPUTS) results[count++] = activate(start(at), a, b, c, d);
      else sum(start(at), a, b, c, d);
    }
  }

  return { steps, results, run };
}
