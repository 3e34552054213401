import { expect, test } from "vitest";
import { create, LocalGame } from "../../../domain/localGame";
import { loadRules } from "../../../domain/rules";
import type { GameName, PublicEvent, Seat } from "../../../domain/types";
import "../../../games/registry";
import en from "./en";
import { lastWord, MOVES_BETWEEN, Remarks } from "./remarks";
import tr from "./tr";

await loadRules();

const TABLES: [GameName, number][] = [
  ["pisti", 2],
  ["pisti", 4],
  ["piles", 4],
];
const SEEDS = [...Array(12).keys()];

function begin(game: GameName, count: number, seed: number): LocalGame {
  const bots = Array<Seat>(count - 1).fill({ kind: "bot", level: "easy" });
  const seats: Seat[] = [{ kind: "human", name: "" }, ...bots];
  const table = LocalGame.begin(create(`0a${seed}`, game, seats, {}, `${seed}`.padStart(64, "0")));
  table.do(0, { type: "cut", entropy: "0" });
  return table;
}

function played(game: GameName, count: number, seed: number): LocalGame {
  const table = begin(game, count, seed);
  for (let seat = table.turn; seat !== null; seat = table.turn) {
    const { legal, version } = table.visibleTo(seat).view;
    const move = legal[(version * 7 + seed) % legal.length];
    table.do(seat, seat ? { type: "computer_move", move, engine: "thumb-1" } : move);
  }
  return table;
}

const remarksOn = (events: PublicEvent[]) => new Remarks(0).follow(events).made;

test.each(TABLES)(
  "in %s for %i, what is said is the same whoever's hidden cards are known",
  (game, count) => {
    let said = 0;
    for (const seed of SEEDS) {
      const table = played(game, count, seed);
      // A spectator's events hold no hidden card at all.
      const open = remarksOn(table.visibleTo(null).events);
      for (let seat = 0; seat < count; seat++) {
        const { events } = table.visibleTo(seat);
        expect(JSON.stringify(events)).not.toBe(JSON.stringify(table.visibleTo(null).events));
        expect(remarksOn(events)).toEqual(open);
      }
      said += open.length;
    }
    expect(said).toBeGreaterThan(SEEDS.length / 2);
  },
);

test.each(TABLES)("in %s for %i they speak sparingly, and have words for it", (game, count) => {
  for (const seed of SEEDS) {
    const { view, events } = played(game, count, seed).visibleTo(0);
    const remarks = remarksOn(events);
    const moves = (seq: number) =>
      events.slice(0, seq).filter((it) => /played|skipped/.test(it.type)).length;
    for (const [at, { seq }] of remarks.slice(1).entries()) {
      expect(moves(seq) - moves(remarks[at].seq)).toBeGreaterThanOrEqual(MOVES_BETWEEN);
    }
    for (const words of [en, tr]) {
      const spoken = [...remarks, lastWord(view)].map((it) => {
        const lines = (it && words[it.speaker][it.occasion]) ?? [];
        return lines[(it?.line ?? 0) % lines.length];
      });
      expect(spoken).not.toContain(undefined);
      expect(new Set(spoken).size).toBe(spoken.length);
    }
    const stepwise = new Remarks(0);
    for (const { seq } of events) stepwise.follow(events, seq);
    expect(stepwise.made).toEqual(remarks);
  }
});

test("every line fits two short rows", () => {
  const lines = [en, tr].flatMap((all) =>
    Object.values(all).flatMap((it) => Object.values(it).flat()),
  );
  expect(lines.filter((line) => line.length > 42)).toEqual([]);
});
