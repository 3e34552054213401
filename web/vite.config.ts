import { resolve } from "node:path";
import { defineConfig } from "vite";
import { compressed } from "./build/compressed.ts";
import { installable } from "./build/installable.ts";

const outDir = resolve(import.meta.dirname, "../services/deste/static");

export default defineConfig({
  plugins: [installable(outDir), compressed(outDir)],
  build: { outDir, emptyOutDir: true },
});
