import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { usesInScripts } from "./scripts.ts";
import { usesInStyles } from "./styles.ts";
import { lacking } from "./support.ts";

const missing = (uses) => uses.map((it) => it.feature).filter((it) => lacking(it).length);

test("a script's newer built-ins are found by type, and its own names are left alone", () => {
  const file = join(mkdtempSync(join(tmpdir(), "compat-")), "sample.ts");
  const own = "({ toSorted() {} }).toSorted(); [1].at(0);";
  writeFileSync(file, `${own} [1].toReversed(); Object.groupBy([], String); /(?<!a)b/;`);

  expect(missing(usesInScripts([file], { lib: ["lib.es2024.d.ts"], types: [] }))).toEqual([
    "javascript.builtins.Array.toReversed",
    "javascript.builtins.Object.groupBy",
    "javascript.regular_expressions.lookbehind_assertion",
  ]);
}, 60_000);

test("a style sheet's newer features are found, except under @supports", () => {
  const newer = "a { color: color-mix(in srgb, red, blue); & b { grid-template-rows: subgrid } }";
  const css = `a:has(b) { width: 1cqw } ${newer} @supports (top: 0) { ${newer} }`;

  expect(missing(usesInStyles("sample.css", css))).toEqual([
    "css.types.color.color-mix",
    "css.properties.grid-template-rows.subgrid",
  ]);
});
