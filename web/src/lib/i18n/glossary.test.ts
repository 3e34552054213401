import { expect, test } from "vitest";
import manual from "../../../../docs/app.md?raw";

const files = import.meta.glob<string>("../../**/tr.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The glossary's last column. An ellipsis stands for any ending. */
const table = manual.split("| Thing | Turkish | Not |")[1].split("\n\n")[0];
const rejected = [...table.matchAll(/`(.+?)`/g)].map(
  ([, word]) => new RegExp(`(?<!\\p{L})${word.replace("…", "\\p{L}*")}(?!\\p{L})`, "iu"),
);
const rejectedIn = (text: string) => rejected.flatMap((word) => text.match(word) ?? []);

test("the Turkish has none of the words that the glossary rejects", () => {
  const found = Object.entries(files).flatMap(([path, text]) =>
    rejectedIn(text).map((word) => `${path}: ${word}`),
  );
  expect(Object.keys(files).length).toBeGreaterThan(20);
  expect(found).toEqual([]);
});

test("a rejected word is found with its endings, and not inside another word", () => {
  expect(rejectedIn("Uzman’ı yendin; pes etti. Karo onlusu hepsi.")).toEqual(["Uzman", "pes"]);
});
