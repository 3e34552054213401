import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "terser";
import type { Plugin } from "vite";

/** Vite's own helper allows for nonces, base paths and older browsers, and is 600 bytes larger. */
const preloadHelper: Plugin = {
  name: "deste-preload-helper",
  apply: "build",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => readFileSync(join(import.meta.dirname, "preloadHelper.js"), "utf8"),
  },
};

/** Terser finds savings that Vite's minifier misses. That still runs last, for its better names. */
const terser: Plugin = {
  name: "deste-terser",
  renderChunk: {
    order: "post",
    async handler(code, { isEntry }) {
      const compress = { passes: 2, unsafe_arrows: true, pure_getters: true };
      if (isEntry) return (await minify(code, { module: true, mangle: false, compress })).code;
    },
  },
};

/** Makes the first script smaller. */
export const smaller = [preloadHelper, terser];
