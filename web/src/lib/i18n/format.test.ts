import { expect, test, vi } from "vitest";
import { ago, date, number } from "./format";
import { spokenLocales } from "./locales";

vi.mock("./strings", () => ({ language: { value: "en" } }));

const browser = (...languages: string[]) => vi.stubGlobal("navigator", { languages });
const at = (day: number, hour: number) => new Date(2026, 2, day, hour).getTime();

test.each([
  [["en-US@posix"], "Mar 10, 2026"],
  [["en_GB.UTF-8"], "10 Mar 2026"],
  [["en-US-u-nu-arab-ca-buddhist"], "Mar 10, 2026"],
  [["ar-EG"], "Mar 10, 2026"],
  [["th-TH", "en-GB"], "10 Mar 2026"],
  [["", "C"], "Mar 10, 2026"],
  [[], "Mar 10, 2026"],
])("with the languages %j, dates and numbers match the English around them", (tags, written) => {
  browser(...tags);

  expect([date(at(10, 12)), number(1234)]).toEqual([written, "1,234"]);
});

test("Turkish is found in any case and in an empty list's stead, and Taroko is not Turkish", () => {
  browser("trv", "TR-tr");
  expect(spokenLocales()).toEqual(["tr-tr"]);

  vi.stubGlobal("navigator", { languages: [], language: "tr" });
  expect(spokenLocales()).toEqual(["tr"]);
});

test("yesterday is the day before on the calendar", () => {
  browser("en-GB");

  expect([ago(at(11, 0), at(12, 1)), ago(at(10, 23), at(12, 1))]).toEqual([
    "yesterday",
    "2 days ago",
  ]);
});

test("a time well ahead of the device's clock is given as a date", () => {
  browser("en-GB");

  expect(ago(at(20, 12), at(10, 12))).toBe("20 Mar 2026");
});
