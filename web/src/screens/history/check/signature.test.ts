import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { signerOf } from "./signature";

const file = (path) => readFileSync(new URL(`../../../../../${path}`, import.meta.url), "utf8");
const shown = (name) => file("docs/records.md").match(`>>> ${name}\n'(.*)'`)[1];
const signature = { key: shown("public"), value: shown("value") };
const record = { ...JSON.parse(file("tests/stored/v1/pisti.json")), signature };

test("the worked signature of the docs fits, with or without a witness", () => {
  expect(signerOf(record)).toBe(signature.key);
  expect(signerOf({ witness: { cut: "mine" }, ...record })).toBe(signature.key);
});

test.each([
  { note: "hello" },
  { events: record.events.map((event) => ({ ...event, at: "2026-01-01T00:00:00Z" })) },
  { signature: null },
  { signature: { ...signature, by: "Ada" } },
  { signature: { ...signature, value: `${signature.value.slice(0, -1)}R` } },
])("a changed record fails (%#)", (change) => {
  expect(() => signerOf({ ...record, ...change })).toThrow("signature");
});
