import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const TEXT = /\.(html|js|css|svg|json|webmanifest)$/;

/** Writes .gz and .br beside each text file, so that the server never compresses. */
export function compressed(folder: string): Plugin {
  return {
    name: "deste-compressed",
    apply: "build",
    closeBundle: {
      // After the service worker is written.
      order: "post",
      sequential: true,
      handler(error) {
        if (error) return;
        const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
        for (const file of names.filter((it) => TEXT.test(it)).map((it) => join(folder, it))) {
          const text = readFileSync(file);
          writeFileSync(`${file}.gz`, gzipSync(text, { level: 9 }));
          writeFileSync(`${file}.br`, brotliCompressSync(text));
        }
      },
    },
  };
}
