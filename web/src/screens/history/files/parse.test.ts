import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMIT, read } from "./parse";

const text = readFileSync(
  new URL("../../../../../tests/stored/v1/piles.json", import.meta.url),
  "utf8",
);
const clean = JSON.parse(text);

async function recordsIn(content) {
  const records = [];
  for await (const [record] of read(new Blob([content]))) records.push(record);
  return records;
}

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ["a byte-order mark", `\ufeff${text}`],
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16, big-endian", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["UTF-16 with no mark", Buffer.from(text, "utf16le")],
  ["indents and CRLF", JSON.stringify(clean, null, 4).replaceAll("\n", "\r\n")],
  ["keys reordered", JSON.stringify(clean, reversed)],
])("a record saved with %s reads like a clean one", async (_, content) => {
  expect(await recordsIn(content)).toEqual([clean]);
});

test("brackets and quotes in a name don't end a record", async () => {
  const named = { ...clean, seats: [{ kind: "human", name: '\\"}]{\\' }] };

  expect(await recordsIn(`${JSON.stringify(named)}\n${text}`)).toEqual([named, clean]);
});

test("a game from a later release keeps no other in its file from opening", async () => {
  const games = read(new Blob([text.replaceAll("piles", "batak"), text]));

  expect((await games.next()).value[0]).toEqual(clean);
  await expect(games.next()).rejects.toMatchObject({ code: "unknown_game" });
});

test("a list may be far longer than the limit for one record", async () => {
  const many = Math.ceil((2 * LIMIT) / text.length);

  expect(await recordsIn(`[${Array(many).fill(text)}]`)).toHaveLength(many);
});

test("a file cut off anywhere is called cut off", async () => {
  const whole = `[${text},${text}]`;
  const ends = [text.length + 1, whole.length - 1];
  for (let end = 1; end < whole.length; end += 97) ends.push(end);

  for (const end of ends) {
    await expect(recordsIn(whole.slice(0, end))).rejects.toMatchObject({ code: "cut_off" });
  }
});

test.each([
  ["empty", " \n"],
  ["empty", "[\n]\n"],
  ["too_large", `{"a": "${"x".repeat(3 * LIMIT)}"}`],
  ["too_deep", "[".repeat(100_000)],
  ["too_deep", '{"a":'.repeat(100_000)],
  ["newer_format", '{"format": "deste-record", "format_version": 2}'],
  ["unknown_game", text.replaceAll("piles", "batak")],
  ["not_a_record", '{"code": "game_not_over"}'],
  ["misshapen", text.replace('"secret"', '"s"')],
  ["doubled_key", text.replace('"card":', '"card":"AS","card":')],
  ["not_json", "seq,at,seat"],
  ["not_json", "{a: 1}"],
])("a bad file is refused as %s (%#)", async (code, content) => {
  await expect(recordsIn(content)).rejects.toMatchObject({ code });
});
