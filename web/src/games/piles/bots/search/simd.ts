/** The matrix's kernel in WebAssembly SIMD. Its source is simd.wat. */

import { type Kernel, MOST_STEPS, STEP } from "./matrix";
import wasm from "./simd.wasm?url&inline";
import { inlinedBytes } from "./weights";

type Exports = {
  memory: WebAssembly.Memory;
  run(step: number, end: number, result: number): void;
};

/** Throws where there is no SIMD (Safari before 16.4), or WebAssembly is forbidden. */
export function simdKernel(rows: Int16Array): Kernel {
  const instance = new WebAssembly.Instance(new WebAssembly.Module(inlinedBytes(wasm)));
  const { memory, run } = instance.exports as Exports;
  new Int16Array(memory.buffer).set(rows);
  const stepsAt = rows.byteLength;
  const resultsAt = stepsAt + 4 * STEP * MOST_STEPS;
  return {
    steps: new Int32Array(memory.buffer, stepsAt, STEP * MOST_STEPS),
    results: new Int32Array(memory.buffer, resultsAt, MOST_STEPS),
    run: (length) => run(stepsAt, stepsAt + 4 * length, resultsAt),
  };
}
