import { expect, test } from "vitest";
import { DECK } from "../../domain/cards";
import { fill, line, moved } from "./drawing";
import { face } from "./face";
import { flatten } from "./flatten";

test.each([
  ["translate(10)", "M1 2h3v-1l1 1zm1 0H0V5", "M11,2L14,2L14,1L15,2ZM12,2L10,2L10,5"],
  ["rotate(90 1 1)", "M2 1 3 1q1 0 1 1", "M1,2L1,3Q1,4,0,4"],
  ["scale(-2 2)", "M1 0a1 1 0 1 0 .5-.5", "M-2,0A2,2,0,1,1,-3,-1"],
  ["translate(5 5)scale(2)", "M0 0c1 0 2 0 3 1s1 1 2 0", "M5,5C7,5,9,5,11,7S13,9,15,7"],
])("%s is worked into the path", (transform, path, result) => {
  expect(flatten(moved(transform, fill(path, "red")))).toBe(fill(result, "red"));
});

test("a transform ends with its group, and scales a stroke", () => {
  const dot = line("M1 1h0", "red", 2);

  expect(flatten(moved("translate(1)", moved("scale(3)", dot) + dot) + dot)).toBe(
    line("M4,3L4,3", "red", 6) + line("M2,1L2,1", "red", 2) + line("M1,1L1,1", "red", 2),
  );
});

test("every face becomes plain paths", () => {
  for (const card of DECK) {
    expect(flatten(face(card))).toMatch(/^(<path d="[MLQCSAZ\d.,-]+"[^>]*\/>)+$/);
  }
});
