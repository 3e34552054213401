import { expect, test } from "vitest";
import { spread, ticksFor } from "./plot";

test("the axis takes in the line and the latest band, but not the first band", () => {
  const estimates = [
    { value: 1440, deviation: 180 },
    { value: 1560, deviation: 30 },
  ];

  expect(ticksFor(estimates)).toEqual([1400, 1450, 1500, 1550, 1600, 1650]);
  expect(ticksFor(estimates.slice(0, 1))).toEqual([1000, 1200, 1400, 1600, 1800]);
});

test("labels that would overlap move apart about their middle, and the others stay", () => {
  expect(spread([0, 50, 52, 54, 100], 10)).toEqual([0, 42, 52, 62, 100]);
});
