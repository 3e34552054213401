import { execFileSync } from "node:child_process";
import openapiTS, { astToString } from "openapi-typescript";
import { expect, test } from "vitest";

const PRINT = "import sys, deste.api.app as a; sys.stdout.buffer.write(a.openapi_json())";
const HEADING = "// Generated from the server's OpenAPI document by `npm run types`.\n";

test("the API's types are the server's; if not, `npm run types` writes them again", async () => {
  const document = JSON.parse(execFileSync("../.venv/bin/python", ["-c", PRINT]).toString());
  const types = await openapiTS({ ...document, paths: {} }, { defaultNonNullable: false });

  await expect(
    HEADING + astToString(types, { formatOptions: { removeComments: true } }),
  ).toMatchFileSnapshot("schema.d.ts");
}, 120_000);
