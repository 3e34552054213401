import { expect, test } from "vitest";
import lines from "../../../../tests/vectors/reasons.jsonl?raw";
import { inTurkish, loadSentences, SENTENCES } from "./turkish";
import type { Reason } from "./types";

await loadSentences();

const samples: Reason[] = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("Turkish has a sentence for just the reasons that the server gives", () => {
  expect(new Set(Object.keys(SENTENCES))).toEqual(new Set(samples.map(({ code }) => code)));
});

test("a Turkish sentence uses only facts that the server sends, and every number that English gives", () => {
  for (const sample of samples) {
    const facts = new Proxy(sample.facts, {
      get: (sent, name) => {
        expect(sent, sample.code).toHaveProperty(name as string);
        return Reflect.get(sent, name);
      },
    });
    const said = inTurkish({ ...sample, facts });
    expect(said).not.toMatch(/undefined|NaN|(\b\d+) iken \1\b/);
    const counted = sample.text.replace(
      /\d+ (of (clubs|diamonds|hearts|spades)|on top)|(lone|your) \d+(?! (card|pile))/g,
      "",
    );
    for (const number of counted.match(/-?\d+/g) ?? []) expect(said).toContain(number);
  }
});

test("the last seven is put in natural Turkish", () => {
  const facts = { rank: "7", gone: 3, held: 1, jacks: 2 };
  expect(inTurkish({ code: "unmatchable", facts, text: "" })).toBe(
    "Üç yedili çıktı; bunun eşi başka kimsede yok.",
  );
});

test("a reason from a newer server is shown in English", () => {
  expect(inTurkish({ code: "constructor", facts: {}, text: "New." })).toBe("New.");
});
