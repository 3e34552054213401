import { defineConfig } from "vite";

export default defineConfig({
  build: { outDir: "../services/deste/static", emptyOutDir: true },
});
