import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { target } from "./build/browsers.ts";
import { compressed } from "./build/compressed.ts";
import { installable } from "./build/installable.ts";
import { preloaded } from "./build/preloaded.ts";

const outDir = resolve(import.meta.dirname, "../services/deste/static");

/** All that the first card needs is one script, and one file of strings for each language. */
const groups = [
  { name: "first", tags: ["$initial" as const] },
  ...["en", "tr"].map((language) => ({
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
  assetFileNames: "assets/[name]-[hash:7][extname]",
};

/** These are fetched ahead of need, so listing their imports would only add to the first script. */
const PREFETCHED =
  /\/(background|offline|Signal|rules|Breakdown|DealScoreSheet|PileSheet|SkipSheet)-/;

const modulePreload = {
  resolveDependencies: (file: string, imports: string[]) => (PREFETCHED.test(file) ? [] : imports),
};

export default defineConfig({
  plugins: [preloaded(PRELOADED), installable(outDir), compressed(outDir)],
  worker: { format: "es" },
  test: { setupFiles: "build/testSetup.ts" },
  build: { target, outDir, emptyOutDir: true, modulePreload, rolldownOptions: { output } },
});
