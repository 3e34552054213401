import { expect, test, vi } from "vitest";
import type { PublicEvent, View } from "../domain/types";
import { holdsCut } from "./consent";

vi.stubGlobal("document", { hidden: false });

const BY_CODE = [{ type: "game_created", invite: "CODE" }] as PublicEvent[];
const OFFER = [{ type: "game_created" }] as PublicEvent[];
const table = (change: object = {}) =>
  ({ status: "cutting", clock: 30, host: 0, you: 0, uncut: [0, 1, 2], ...change }) as View;

test("a cut waits until all the others have cut or are connected", () => {
  expect(holdsCut(table(), BY_CODE, [0, 1])).toBe(true);
  expect(holdsCut(table(), BY_CODE, [0, 1, 2])).toBe(false);
  expect(holdsCut(table({ uncut: [0, 1] }), BY_CODE, [1])).toBe(false);
});

test("the host of an offer cuts last, and a guest at once", () => {
  expect(holdsCut(table(), OFFER, [0, 1, 2])).toBe(true);
  expect(holdsCut(table({ uncut: [0] }), OFFER, [])).toBe(false);
  expect(holdsCut(table({ you: 1 }), OFFER, [])).toBe(false);
});

test("with a day's clock it waits only for a full table, and with none for nothing", () => {
  expect(holdsCut(table({ clock: 86_400 }), BY_CODE, [])).toBe(false);
  expect(holdsCut(table({ clock: 86_400, status: "waiting" }), BY_CODE, [])).toBe(true);
  expect(holdsCut(table({ clock: null, status: "waiting" }), BY_CODE, [])).toBe(false);
});
