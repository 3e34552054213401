/** Fails if the app uses anything that the oldest browsers of package.json's `browserslist` lack. */

import { globSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import ts from "typescript";
import { OPTIONAL } from "./optional.ts";
import { usesInScripts } from "./scripts.ts";
import { usesInStyles } from "./styles.ts";
import { lacking } from "./support.ts";

function project(path: string) {
  const { config } = ts.readConfigFile(path, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(path));
  return usesInScripts(fileNames, options);
}

const uses = [
  ...["tsconfig.json", "src/service-worker/tsconfig.json"].flatMap(project),
  ...globSync("src/**/*.css").flatMap((file) => usesInStyles(file, readFileSync(file, "utf8"))),
];

for (const { feature, file, line } of uses) {
  const browsers = lacking(feature);
  if (!browsers.length || OPTIONAL.some((it) => it.test(feature))) continue;
  console.error(`${file}:${line}: ${feature} is missing in ${browsers.join(", ")}`);
  process.exitCode = 1;
}
if (process.exitCode)
  console.error("Use something older, or `@supports`, or see build/compat/optional.ts.");
