import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DECK } from "../../../domain/cards";
import { create, LocalGame } from "../../../domain/localGame";
import { redact } from "../../../domain/redact";
import { parse } from "../files/parse";
import { fieldsOf } from "./known";
import { WORDS } from "./shape";
import { verify } from "./verify";

const stored = (game) =>
  JSON.parse(
    readFileSync(new URL(`../../../../../tests/stored/v1/${game}.json`, import.meta.url), "utf8"),
  );

const witnessOf = (record, changes = {}) => ({
  you: 0,
  commitment: record.commitment,
  cut: record.cuts[0],
  cutTaken: true,
  events: record.events.map((entry) => redact(structuredClone(entry), 0)),
  ...changes,
});

function* leaves(value, path = []) {
  if (value === null || typeof value !== "object") yield [path, value];
  else for (const [key, inner] of Object.entries(value)) yield* leaves(inner, [...path, key]);
}

function withValue(record, path, value) {
  const altered = structuredClone(record);
  path.slice(0, -1).reduce((inner, key) => inner[key], altered)[path.at(-1)] = value;
  return altered;
}

function other(value) {
  if (typeof value === "boolean") return !value;
  if (typeof value !== "string") return value ^ 1;
  if (DECK.includes(value)) return DECK[(DECK.indexOf(value) + 17) % 52];
  return (value[0] === "0" ? "1" : "0") + value.slice(1);
}

function betweenPeople(secret, cuts, choose = (legal) => legal[0]) {
  const seats = ["Ada", "Bo"].map((name) => ({ kind: "human", name }));
  const local = LocalGame.begin(create("game", "pisti", seats, {}, secret));
  for (const [seat, entropy] of cuts.entries()) local.do(seat, { type: "cut", entropy });
  while (local.turn !== null) local.do(local.turn, choose(local.visibleTo(local.turn).view.legal));
  return local.record();
}

describe.each([
  ["pisti", 48, 24],
  ["piles", 40, 30],
])("a record of %s that the server's rules wrote", (game, moves, computer) => {
  const record = stored(game);

  test("is sound, and says how much was checked", () => {
    expect(verify(record, witnessOf(record))).toMatchObject({
      ...{ fault: null, basis: "witnessed", moves, seen: moves, computer, notRecomputed: 0 },
    });
    expect(verify(record, null)).toMatchObject({ fault: null, basis: "record", seen: 0 });
  });

  test("fails with any one value changed, at the event that holds it", () => {
    const witness = witnessOf(record);
    let tried = 0;
    for (const [path, value] of leaves(record)) {
      if (["at", "format", "format_version"].includes(path.at(-1))) continue;
      const { fault, unknown } = verify(withValue(record, path, other(value)), witness);
      if (unknown) {
        expect(path.join(".")).toMatch(/(type|kind|level|reason|game|target|jack_up|cover)$/);
        continue;
      }
      expect(fault, path.join(".")).not.toBeNull();
      if (path[0] === "events" && path[1] > 1) expect(fault.seq, path.join(".")).toBe(+path[1] + 1);
      tried++;
    }
    expect(tried).toBeGreaterThan(250);
  }, 60_000);

  test("fails with any event dropped, doubled or swapped, on a device that never saw it", () => {
    for (const [at, event] of record.events.entries()) {
      const [before, [next, ...after]] = [record.events.slice(0, at), record.events.slice(at + 1)];
      const rest = next ? [next, ...after] : [];
      const orders = [
        [at + 1, [...before, ...rest]],
        [at + 2, [...before, event, event, ...rest]],
        ...(next ? [[at + 1, [...before, next, event, ...after]]] : []),
      ];
      for (const [seq, order] of orders) {
        const events = order.map((each, passed) => ({ ...each, seq: passed + 1 }));
        expect(verify({ ...record, events }, null).fault?.seq).toBe(seq);
      }
    }
  }, 60_000);

  test("is refused or fails, and never crashes, with junk in place of any early value", () => {
    const short = { ...record, events: record.events.slice(0, 9) };
    for (const [path] of leaves(short)) {
      for (const junk of [null, {}, [], "constructor", -1.5]) {
        let read = null;
        try {
          read = parse(JSON.stringify(withValue(short, path, junk)));
        } catch (error) {
          expect(error.code).toBeTypeOf("string");
        }
        if (read) expect(verify(read, null).fault).not.toBeNull();
      }
    }
  }, 60_000);
});

test("a legal move that the computer would not have made is named", () => {
  const record = stored("pisti");
  const move = record.events.find((event) => event.engine);
  const made = move.card;
  move.card = record.events[3].hands[1].find((card) => card !== made);

  expect(verify(record, null).fault).toMatchObject({
    ...{ code: "computer", seq: move.seq, difference: { found: move.card, expected: made } },
  });
});

test("a move by an engine that the app lacks is counted as not checked", () => {
  const record = stored("pisti");
  record.events.find((event) => event.engine).engine = "thumb-2";

  expect(verify(record, null)).toMatchObject({ fault: null, computer: 23, notRecomputed: 1 });
});

test("a known engine at a level that it never plays is unsound", () => {
  const record = stored("pisti");
  record.events.find((event) => event.engine).engine = "search-1";

  expect(verify(record, null).fault?.code).toBe("engine_level");
});

test("an absent option has its first value", () => {
  const record = stored("pisti");
  record.options = record.events[0].options = {};

  expect(verify(record, null)).toMatchObject({ fault: null, unknown: null, moves: 48 });
});

test.each([
  ["jokers", ["events", 0, "options", "jokers"], 2],
  ["target: 201", ["events", 0, "options", "target"], 201],
  ["stakes", ["events", 0, "stakes"], "tea"],
  ["master", ["events", 0, "seats", 1, "level"], "master"],
  ["tea_served", ["events", 5, "type"], "tea_served"],
  ["adjourned", ["events", 66, "reason"], "adjourned"],
  ["batak", ["game"], "batak"],
])("%s from a later release needs an update, and is no fault", (unknown, path, value) => {
  const later = withValue(stored("pisti"), path, value);

  expect(verify(later, null)).toMatchObject({ fault: null, unknown });
  expect(() => parse(JSON.stringify(later))).toThrow(/needs_update|unknown_game/);
});

test("the app knows every event, field and named value that the published schema has", () => {
  const path = new URL("../../../../../docs/record.schema.json", import.meta.url);
  for (const { properties } of Object.values(JSON.parse(readFileSync(path, "utf8")).$defs)) {
    const { type, kind, seq: _seq, at: _at, ...fields } = properties;
    const tag = (type ?? kind)?.enum[0];
    if (tag) expect(fieldsOf(tag)?.sort(), tag).toEqual(Object.keys(fields).sort());
    for (const [name, words] of Object.entries(WORDS)) {
      expect(words).toEqual(expect.arrayContaining(fields[name]?.enum ?? []));
    }
  }
});

describe("a legal game that is not the one that the device played", () => {
  const played = betweenPeople("ab".repeat(32), ["mine", "theirs"]);
  const witness = witnessOf(played);

  test.each([
    ["commitment", betweenPeople("cd".repeat(32), ["mine", "theirs"])],
    ["cut", betweenPeople("ab".repeat(32), ["forged", "theirs"])],
    ["seen", betweenPeople("ab".repeat(32), ["mine", "forged"])],
    ["seen", betweenPeople("ab".repeat(32), ["mine", "theirs"], (legal) => legal.at(-1))],
  ])("fails on %s there, and only there", (code, forged) => {
    expect(verify(forged, null).fault).toBeNull();
    expect(verify(forged, witness).fault?.code).toBe(code);
  });

  test("passes, but not as witnessed, if another device's cut came first", () => {
    const lost = witnessOf(played, { cut: "toolate", cutTaken: false });

    expect(verify(played, lost)).toMatchObject({ fault: null, basis: "record" });
  });

  test("passes with a name erased, and fails with it changed to any other", () => {
    const renamed = (name) => JSON.parse(JSON.stringify(played).replaceAll('"Bo"', `"${name}"`));

    expect(verify(renamed("a former player"), witness).fault).toBeNull();
    expect(verify(renamed("Cem"), witness).fault?.code).toBe("seen");
  });

  test("fails if it is sent in answer for another game", () => {
    expect(verify(played, null, "asked-for").fault?.difference.path).toBe("id");
  });
});
