import { beforeAll, expect, test } from "vitest";
import { add } from "../domain/cards";
import { commandFor } from "../domain/decide";
import { definitions } from "../domain/definition";
import { choose, HEURISTIC } from "../domain/engines";
import { create, Illegal, LocalGame } from "../domain/localGame";
import { loadRules } from "../domain/rules";

/** Each seat in turn bets on the colour of its one hidden card, and scores if it is right. */
const BETS = ["red", "black"].map((on) => ({ type: "bet", on }));
const colourOf = (card) => ("DH".includes(card[1]) ? "red" : "black");

const rules = {
  start: (_seats, _options, chance) => [
    { type: "cards_hidden", cards: chance.deck(1).slice(0, 2) },
  ],
  move({ turn, cards }, { stake }, { type, on }) {
    if (type !== "bet") throw new Illegal("must_bet", "Bet on a colour.");
    return [{ type: "bet_placed", seat: turn, on, won: colourOf(cards[turn]) === on ? stake : 0 }];
  },
  moveOf: ({ on }) => ({ type: "bet", on }),
  proceed: ({ turn }) => (turn < 2 ? [] : null),
  abandon: () => [],
  evolve: (table, { cards, seat, won }) =>
    table
      ? { ...table, turn: seat + 1, totals: add(table.totals, seat, won) }
      : { turn: 0, hands: [[], []], totals: [0, 0], cards },
  redact: ({ seq, at, type }) => (type === "cards_hidden" ? { seq, at, type } : undefined),
  heuristic: (_level, { legal }, _table, dice) => legal[dice.below(legal.length)],
};

const guess = {
  id: "guess",
  seatCounts: [2],
  options: { stake: [1, 5] },
  moveEvents: ["bet_placed"],
  applyEvent(_table, { type, seat }) {
    if (type === "cards_hidden") return { table: { game: "guess" }, turn: 0 };
    return type === "bet_placed" ? { turn: seat + 1 } : {};
  },
  legal: () => BETS,
  loadRules: async () => ({ default: rules }),
};

beforeAll(async () => {
  definitions.push(guess);
  await loadRules();
});

function dealt() {
  const seats = [
    { kind: "human", name: "Ada" },
    { kind: "bot", level: "easy" },
  ];
  const table = LocalGame.begin(create("g", "guess", seats, { stake: 5 }, "ab".repeat(32)));
  table.do(0, { type: "cut", entropy: "1" });
  return table;
}

test("a third game with a move of its own is played to its end against the computer", () => {
  const table = dealt();
  const [mine, theirs] = table.game.table.cards.map(colourOf);
  expect(table.visibleTo(0).view.legal).toEqual(BETS);

  table.do(0, { type: "bet", on: mine });
  const move = choose("easy", table.visibleTo(1).view, table.botSeed);
  table.do(1, { type: "computer_move", move, engine: HEURISTIC });

  expect(table.game.moves).toBe(2);
  expect(table.visibleTo(0).view.result.scores).toEqual([5, move.on === theirs ? 5 : 0]);
  expect(LocalGame.of(table.record()).game).toEqual(table.game);
});

test("its events give back the commands that made them, as checking a record needs", () => {
  const table = dealt();
  const before = table.game;
  const [event] = table.do(0, BETS[1]);

  expect(commandFor(before, event)).toEqual([0, BETS[1]]);
});

test("its hidden cards reach no seat", () => {
  const hidden = dealt().visibleTo(0).events.at(-1);

  expect(hidden).toEqual({ type: "cards_hidden", seq: 3, at: expect.any(String) });
});

test("the shared refusals and its own both apply", () => {
  const table = dealt();

  expect(() => table.do(0, { type: "skip" })).toThrow("Bet on a colour.");
  table.do(0, BETS[0]);
  expect(() => table.do(0, BETS[0])).toThrow("It is the turn of seat 1.");
});
