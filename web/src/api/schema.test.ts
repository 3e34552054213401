import { execFileSync } from "node:child_process";
import openapiTS, { astToString } from "openapi-typescript";
import { expect, test } from "vitest";

const PRINT = "import sys, deste.api.app as a; sys.stdout.buffer.write(a.openapi_json())";
const HEADING = "// Generated from the server's OpenAPI document by `npm run types`.\n";

test("the API's types are the server's; if not, `npm run types` writes them again", async () => {
  const printed = execFileSync("../.venv/bin/python", ["-c", PRINT]).toString();
  // Shared code takes any game's options as a mapping, so the choice of games is left out.
  const document = JSON.parse(printed, (_, it) =>
    it?.additionalProperties && it.anyOf ? { ...it, anyOf: undefined } : it,
  );
  const types = await openapiTS({ ...document, paths: {} }, { defaultNonNullable: false });

  await expect(
    HEADING + astToString(types, { formatOptions: { removeComments: true } }),
  ).toMatchFileSnapshot("schema.d.ts");
}, 120_000);
