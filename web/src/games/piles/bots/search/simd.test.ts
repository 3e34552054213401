import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import wabt from "wabt";
import { Dice } from "../../../../domain/dice";
import { Matrix } from "./matrix";
import { scalarKernel } from "./scalar";
import { simdKernel } from "./simd";
import { CARD_SUM, loadRows, OUTPUTS, ZERO } from "./weights";

const read = (name) => readFileSync(new URL(name, import.meta.url));

test("simd.wasm is simd.wat, assembled", async () => {
  const { buffer } = (await wabt()).parseWat("simd.wat", `${read("simd.wat")}`).toBinary({});

  expect([...read("simd.wasm")]).toEqual([...buffer]);
});

test("the SIMD kernel and the scalar one give the same results", () => {
  const [simd, scalar] = [simdKernel, scalarKernel].map((kernel) => {
    const matrix = new Matrix(kernel(loadRows()));
    const dice = new Dice(Uint8Array.of(1, 2, 3, 4));
    const rows = (count) => Array.from({ length: count }, () => dice.below(ZERO));
    for (let step = 0; step < 120; step++) {
      matrix.sum(CARD_SUM, ...rows(4));
      matrix.activate(step % OUTPUTS, CARD_SUM, ...rows(3));
    }
    return [...matrix.run().slice(0, 120)];
  });

  expect(new Set(simd).size).toBe(120);
  expect(scalar).toEqual(simd);
});
