import { expect, test, vi } from "vitest";
import { seatName, shownName } from "./shownName";

vi.mock("./strings", async () => ({ t: (await import("./en")).default }));

test("a stored name that draws nothing is shown as a word", () => {
  const blanks = ["\u3164", "\u2800 \u200b", "\uffa0\u0301", "\u{1d159}"];
  expect(blanks.map(shownName)).toEqual(blanks.map(() => "Nameless"));
});

test("any other name is kept, and so is the lack of one", () => {
  const names = ["Ayşe", "😀", ".", "\u3164a", "山田", ""];
  expect(names.map(shownName)).toEqual(names);
});

test("a declared bot is marked before its name", () => {
  expect([{ name: "Hal", bot: true }, { name: "Ada" }].map((it) => seatName(it))).toEqual([
    "BOT Hal",
    "Ada",
  ]);
});

test("people at one table who share a name are numbered", () => {
  const seats = [{ name: "Ali" }, { name: "Ayşe" }, { name: "Ali" }];
  expect(seats.map((it) => seatName(it, seats))).toEqual(["Ali (1)", "Ayşe", "Ali (2)"]);
});
