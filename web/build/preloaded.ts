import type { Plugin } from "vite";

/** Has the page fetch these scripts beside the first, which would otherwise ask a trip later. */
export function preloaded(names: RegExp): Plugin {
  return {
    name: "preloaded",
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((file) => names.test(file))
        .map((file) => ({
          tag: "link",
          attrs: { rel: "modulepreload", crossorigin: true, href: `/${file}` },
          injectTo: "head",
        })),
  };
}
