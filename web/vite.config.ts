import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { target } from "./build/browsers.ts";
import { compressed } from "./build/compressed.ts";
import { installable } from "./build/installable.ts";
import { preloaded } from "./build/preloaded.ts";

import { smaller } from "./build/smaller.ts";

const outDir = resolve(import.meta.dirname, "../services/deste/static");

const LANGUAGES = ["en", "tr"];

/** The first screens are one script, and one file of strings for each language. */
const groups = [
  { name: "first", tags: ["$initial" as const] },
  ...LANGUAGES.map((language) => ({
    name: `first-${language}`,
    test: new RegExp(`/src/(ui|screens/home|screens/game|table|games/[^/]+)/${language}\\.ts$`),
  })),
];

const PRELOADED = /first-|rolldown-runtime/;

/** The first script names other files, so hashes are short and shared chunks have no name. */
const output = {
  codeSplitting: { groups },
  chunkFileNames: ({ name, isDynamicEntry }: { name: string; isDynamicEntry: boolean }) =>
    isDynamicEntry || PRELOADED.test(name) ? "assets/[name]-[hash:7].js" : "assets/[hash:7].js",
  assetFileNames: "assets/[hash:7][extname]",
};

/** The first script would grow by a kilobyte if it listed the scripts that each lazy part imports. */
const modulePreload = {
  polyfill: false,
  resolveDependencies: (_: string, imports: string[], { hostId }: { hostId: string }) =>
    hostId.startsWith("assets/index-") ? [] : imports,
};

export default defineConfig({
  plugins: [preloaded(LANGUAGES), smaller, installable(outDir), compressed(outDir)],
  worker: { format: "es" },
  test: { setupFiles: "build/testSetup.ts" },
  build: {
    target,
    outDir,
    emptyOutDir: true,
    modulePreload,
    rolldownOptions: { output, optimization: { inlineConst: { mode: "all", pass: 2 } } },
  },
});
