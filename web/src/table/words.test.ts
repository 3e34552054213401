import { expect, test } from "vitest";
import en from "../games/pisti/en";
import tr from "./tr";

test("English tells you apart from the others", () => {
  expect(en.took(null, 1)).toBe("You take 1 card.");
  expect(en.took("Ada", 5)).toBe("Ada takes 5 cards.");
});

test("Turkish marks you on the verb, and gives i its dotted capital", () => {
  expect(tr.played(null, tr.card(11, 2))).toBe("Kupa kızı oynadın.");
  expect(tr.played("Işıl", tr.card(0, 3))).toBe("Işıl maça ası oynadı.");
  expect(tr.played(tr.sides.left, tr.card(0, 3))).toBe("Soldaki, maça ası oynadı.");
  expect(tr.hint(null)).toBe("İpucu istedin.");
});
