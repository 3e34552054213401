import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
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

/** The first script names every other file, and hashes don't compress, so they are short. */
const output = {
  codeSplitting: { groups },
  chunkFileNames: "assets/[name]-[hash:7].js",
  assetFileNames: "assets/[name]-[hash:7][extname]",
};

export default defineConfig({
  plugins: [preloaded(/first-|rolldown-runtime/), installable(outDir), compressed(outDir)],
  test: { setupFiles: "build/testSetup.ts" },
  build: { outDir, emptyOutDir: true, rolldownOptions: { output } },
});
