import type { Plugin } from "vite";

/**
 * Has the page fetch its first strings beside the script, which would otherwise ask a trip later.
 * The server sends `index.LANGUAGE.html`, which fetches one language's. The service worker keeps
 * `index.html`, which takes them all from its cache.
 */
export function preloaded(languages: string[]): Plugin {
  return {
    name: "preloaded",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") return;
        const bare = `${page.source}`;
        function preloading(wanted: string[]): string {
          const names = ["rolldown-runtime", ...wanted.map((language) => `first-${language}`)];
          const links = Object.values(bundle)
            .filter((it) => it.type === "chunk" && names.includes(it.name))
            .map((it) => `<link rel="modulepreload" crossorigin href="/${it.fileName}">`);
          return bare.replace("</head>", `${links.join("")}</head>`);
        }
        page.source = preloading(languages);
        for (const language of languages) {
          const fileName = `index.${language}.html`;
          this.emitFile({ type: "asset", fileName, source: preloading([language]) });
        }
      },
    },
  };
}
