import { expect, test, vi } from "vitest";
import { create, LocalGame } from "../../../domain/localGame";
import { search } from "../../../games/pisti/bots/search";
import { searchInWorker } from "../../../sync/workerClient";
import { withSearches } from "./searches";
import { verify } from "./verify";

vi.mock("../../../sync/workerClient", () => ({
  searchInWorker: vi.fn(async (...args) => search(...args)),
}));

/** Four turns each against `hard`, whose move `alter` may replace. */
function checked(engine, alter = (move) => move) {
  const seats = [
    { kind: "human", name: "Ada" },
    { kind: "bot", level: "hard" },
  ];
  const table = LocalGame.begin(create("game", "pisti", seats, {}, "ab".repeat(32)));
  table.do(0, { type: "cut", entropy: "cut" });
  while (table.game.moves < 8) {
    const { view, events } = table.visibleTo(table.turn);
    const move = table.turn && alter(search("hard", view, events, table.botSeed), view.legal);
    table.do(table.turn, move ? { type: "computer_move", move, engine } : view.legal[0]);
  }
  table.do(0, { type: "resign" });
  return withSearches(verify(table.record(), null));
}

test("every searched move is made again", async () => {
  expect(await checked("search-1")).toMatchObject({ fault: null, computer: 4, notRecomputed: 0 });
});

test("a move that the search would not make is a fault", async () => {
  const other = (own, legal) => legal.find(({ card }) => card !== own.card) ?? own;

  expect((await checked("search-1", other)).fault).toMatchObject({ code: "computer" });
});

test("the stand-in's moves are left unchecked, and so is a search that can't run", async () => {
  const unchecked = { fault: null, computer: 0, notRecomputed: 4, searched: [] };
  expect(await checked("plain-1")).toMatchObject(unchecked);

  searchInWorker.mockRejectedValueOnce(new Error());
  expect(await checked("search-1")).toMatchObject(unchecked);
});
