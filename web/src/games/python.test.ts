import { deepStrictEqual as same } from "node:assert";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { commandFor } from "../domain/decide";
import { choose, HEURISTIC } from "../domain/engines";
import { create, Illegal, LocalGame } from "../domain/localGame";

const GAMES = 2000;

const timeless = (events) => events.map(({ at: _, ...event }) => event);

/** Plays one of Python's games again, and gives the kinds of event and refusal that it met. */
function replay({ steps, record, viewer, seen }) {
  const [first] = record.events;
  const table = LocalGame.begin(
    create(record.id, record.game, first.seats, record.options, record.secret, first),
  );
  for (const { seat, command, by_engine, refusal, view } of steps) {
    if (by_engine) {
      const move = choose(table.game.seats[seat].level, table.visibleTo(seat).view, table.botSeed);
      same({ type: "computer_move", move, engine: HEURISTIC }, command);
    }
    let refused: string[] | undefined;
    try {
      const before = table.game;
      const [event] = table.do(seat, command);
      const [causer, caused] = commandFor(before, event);
      same([causer, caused.type], [seat, command.type]);
    } catch (error) {
      if (!(error instanceof Illegal)) throw error;
      refused = [error.code, error.detail];
    }
    same(refused, refusal);
    if (view) same(table.visibleTo(view.you).view, view);
  }
  const own = table.record();
  same({ ...own, events: timeless(own.events) }, { ...record, events: timeless(record.events) });
  same(timeless(table.visibleTo(viewer).events), timeless(seen));
  return [...seen.map((event) => event.type), ...steps.flatMap((step) => step.refusal?.[0] ?? [])];
}

test("events, refusals, views, records and the computer's moves are exactly Python's", async () => {
  const python = spawn(".venv/bin/python", ["-m", "tests.web.seeded", `${GAMES}`], {
    cwd: "..",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const met = new Set();
  let seed = 0;
  try {
    for await (const line of createInterface({ input: python.stdout })) {
      for (const kind of replay(JSON.parse(line))) met.add(kind);
      seed++;
    }
  } catch (error) {
    error.message = `Seed ${seed}: ${error.message}`;
    throw error;
  } finally {
    python.kill();
  }

  expect(seed).toBe(GAMES);
  const rare = "seat_left bot_seated hint_given player_resigned game_called_off pile_swept";
  const refusals = "value_too_low no_such_pile cannot_skip already_hinted no_clock cannot_leave";
  expect([...met]).toEqual(expect.arrayContaining(`${rare} ${refusals}`.split(" ")));
}, 600_000);
