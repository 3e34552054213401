import { expect, test } from "vitest";
import { choose, HEURISTIC } from "../../../domain/engines";
import { create, LocalGame } from "../../../domain/localGame";
import { summarise } from "../../../sync/savedGames";
import { verify } from "./verify";

function dealt(people, clock) {
  const seats = Array.from({ length: people }, (_, at) => ({ kind: "human", name: `P${at}` }));
  const game = LocalGame.begin(create("game", "pisti", seats, {}, "7".repeat(64), { clock }));
  for (const seat of seats.keys()) game.do(seat, { type: "cut", entropy: `cut${seat}` });
  return game;
}

function playUpTo(game, seat) {
  while (game.turn !== seat) game.do(game.turn, game.visibleTo(game.turn).view.legal[0]);
}

function miss(game, seat) {
  playUpTo(game, seat);
  const move = choose("medium", game.visibleTo(seat).view, game.botSeed);
  game.do(seat, { type: "computer_move", move, engine: HEURISTIC });
}

function markAway(game, seat) {
  playUpTo(game, seat);
  game.do(seat, { type: "mark_away" });
}

function claimed(game) {
  game.do(0, { type: "claim" });
  return verify(game.record(), null);
}

test("a claim after two missed turns is sound, and so is one with no clock", () => {
  const [timed, untimed] = [dealt(2, 30), dealt(2)];
  miss(timed, 1);
  for (const game of [timed, untimed]) {
    markAway(game, 1);
    expect(claimed(game)).toMatchObject({ fault: null });
    expect(game.record().result).toMatchObject({ winner: 0, reason: "claimed" });
  }
});

test("nobody is away at their first missed turn, or their first since coming back", () => {
  const [first, returned] = [dealt(2, 30), dealt(2, 30)];
  miss(returned, 1);
  markAway(returned, 1);
  miss(returned, 1);
  returned.do(1, { type: "back" });
  for (const game of [first, returned]) {
    markAway(game, 1);
    const seq = game.entries.length;
    expect(claimed(game).fault).toMatchObject({ code: "illegal", seq });
  }
});

test("a move of one's own ends an absence, and with it the right to claim", () => {
  const game = dealt(2);
  markAway(game, 1);
  expect(game.visibleTo(0).view.away).toEqual([1]);
  playUpTo(game, 0);
  expect(game.visibleTo(0).view.away).toBeUndefined();
  expect(() => game.do(0, { type: "claim" })).toThrow("No opponent is away");
});

test("the device lists a claimed game as the server does", () => {
  const game = dealt(4, 30);
  miss(game, 1);
  markAway(game, 1);
  miss(game, 1);
  expect(() => game.do(3, { type: "claim" })).toThrow("No opponent is away");
  game.do(0, { type: "claim" });
  const listed = [0, 1, 2, 3].map((seat) => {
    const { view, events } = game.visibleTo(seat);
    return summarise(view, events);
  });
  expect(listed.map((it) => it.outcome)).toEqual(["won", "lost", "won", null]);
  expect(listed[3]).toMatchObject({ away: [1], played_for: [0, 2, 0, 0] });
});
