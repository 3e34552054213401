/**
 * Holds the app's twins of `search-1` to the server's. For a longer run, in web/:
 * `POSITIONS=100000 npm test -- src/games/search`. FIRST_SEED is the game to begin with.
 */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { build } from "vite";
import { expect, test } from "vitest";

const POSITIONS = Number(process.env.POSITIONS ?? 2000);
const FIRST_SEED = process.env.FIRST_SEED ?? "0";

/** Bundled, since Vitest reaches each import through a getter, which slows the search greatly. */
async function bundled(game, webAssembly = WebAssembly) {
  const lib = { entry: `src/games/${game}/bots/search/index.ts`, name: "twin", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, write: false },
  });
  const { search } = new Function("WebAssembly", `${output[0].code}; return twin`)(webAssembly);
  return ({ level, view, events, seed }) => search(level, view, events, Uint8Array.from(seed));
}

/** Positions from Python, each with the move that the server's engine made in it. */
async function* positions(count) {
  const python = spawn(".venv/bin/python", ["-m", "tests.web.positions", FIRST_SEED], {
    cwd: "..",
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    for await (const line of createInterface({ input: python.stdout })) {
      const game = JSON.parse(line);
      for (const position of game.positions) {
        const events = game.events[position.view.you].slice(0, position.events);
        yield { ...position, events, name: `Seed ${game.seed}, after event ${events.length}` };
        if (--count === 0) return;
      }
    }
    throw new Error(`Python stopped ${count} positions short.`);
  } finally {
    python.kill();
  }
}

const twins = { pisti: await bundled("pisti"), piles: await bundled("piles") };
const few = await Array.fromAsync(positions(150));

test(
  "hard and expert make exactly the server's moves, at every table and with every option",
  async () => {
    const kinds = new Set();
    let count = 0;
    for await (const position of positions(POSITIONS)) {
      const { view, level, move, name } = position;
      expect(twins[view.game](position), name).toEqual(move);
      kinds.add(JSON.stringify([view.game, view.seats.length, view.options, level]));
      if (++count % 1000 === 0 && process.env.POSITIONS) process.stderr.write(`${count} agree\n`);
    }
    // Pişti has two sizes of table, three targets and two rules of two kinds. Piles has two covers.
    const [tables, levels] = [2 * 3 * 2 * 2 + 2, 2];
    expect(kinds.size).toBe(tables * levels);
  },
  POSITIONS * 1000,
);

test("Piles makes the same moves in a browser without WebAssembly", async () => {
  const twin = await bundled("piles", null);
  const piles = few.filter(({ view }) => view.game === "piles");

  expect(piles.length).toBeGreaterThan(40);
  expect(piles.map(twin)).toEqual(piles.map(({ move }) => move));
}, 120_000);

test.each([
  ["pisti", "piles"],
  ["piles", "pisti"],
])("the search for %s refuses what it can't answer", (game, otherGame) => {
  const position = few.findLast(({ view }) => view.game === game);
  const { view, events } = position;
  const gap = events.findLastIndex(({ type }) => type === "card_played");
  const asking = (change) => () => twins[game]({ ...position, ...change });

  expect(asking({ level: "medium" })).toThrow("No search plays as medium");
  expect(asking({ view: { ...view, legal: [] } })).toThrow("not this seat's turn");
  expect(asking({ events: events.toSpliced(gap, 1) })).toThrow("don't lead to this view");
  expect(() => twins[otherGame](position)).toThrow("no seat at");
});
