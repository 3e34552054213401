import { expect, test } from "vitest";
import { cleanAddress } from "./cleanAddress";

const GAME = `/g/${"0a".repeat(10)}`;
const KEY = `?key=${"1b".repeat(12)}`;
const LINKS = [GAME, GAME + KEY, `${GAME}/replay/12${KEY}`, `${GAME}/review`, "/devices#7KQ2M9XA"];
const ENDS = ["", ".", ").", "!", "%20see%20you%20at%208", "%E2%80%8E", "%F0%9F%99%82", "*", "%"];

test.each([...LINKS, "/", "/devices", "/rules/pisti"])("%s survives a chat", (link) => {
  for (const end of ENDS) expect(cleanAddress(link + end)).toBe(link);
});

test.each(["/daily/pisti/2026-03-09", `${GAME}/challenge`, `${GAME}/compare/par/12`, "/c/0a1b"])(
  "so does %s",
  (link) => {
    for (const end of ENDS) expect(cleanAddress(link + end)).toBe(link);
  },
);

test("a key survives tracking parameters, however they are added", () => {
  expect(cleanAddress(`${GAME}${KEY}?utm_source=chat`)).toBe(GAME + KEY);
  expect(cleanAddress(`${GAME}${KEY}&fbclid=x`)).toBe(`${GAME}${KEY}&fbclid=x`);
});
