import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ManifestOptions, VitePWA } from "vite-plugin-pwa";
import { TITLES } from "../src/games/titles.ts";

const icon = (name: string, size: number, purpose = "any") => ({
  src: `/icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

const games = new Intl.ListFormat("en").format(Object.values(TITLES));

const manifest: Partial<ManifestOptions> = {
  id: "/",
  name: "Deste",
  short_name: "Deste",
  description: `Play ${games}. No ads, no sign-up, a provably fair deal.`,
  categories: ["games"],
  start_url: "/",
  display: "standalone",
  theme_color: "#1a43a0",
  background_color: "#f6f1e6",
  icons: [icon("icon", 192), icon("icon", 512), icon("maskable", 512, "maskable")],
  shortcuts: Object.entries(TITLES).map(([game, name]) => ({
    name,
    url: `/play/${game}`,
    icons: [icon("icon", 192)],
  })),
};

/** The manifest, and the service worker with its list of files. */
export function installable(folder: string) {
  // With these a captive portal's page, or a file of another release, fails the install.
  const integrity = (url: string) =>
    `sha256-${createHash("sha256")
      .update(readFileSync(join(folder, url)))
      .digest("base64")}`;
  return VitePWA({
    manifest,
    strategies: "injectManifest",
    srcDir: "src/service-worker",
    filename: "sw.ts",
    injectRegister: false,
    includeManifestIcons: false,
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = "warn";
      },
    },
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*.{html,js,css,svg}", "icons/icon-192.png"],
      globIgnores: ["index.*.html"],
      manifestTransforms: [
        (files) => ({ manifest: files.map((it) => ({ ...it, integrity: integrity(it.url) })) }),
      ],
    },
  });
}
