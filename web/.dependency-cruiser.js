/** Each layer imports only those that stand after it. */
const LAYERS = ["app", "screens", "games", "table", "sync", "domain", "api", "ui", "lib"];

/**
 * The screens that lend parts to others, in the same kind of order. Any other screen may import
 * these, and nothing but `app` may import it.
 */
const LENDING_SCREENS = [
  "daily",
  "settings",
  "quick",
  "people",
  "blocks",
  "privacy",
  "devices",
  "friends",
  "history",
  "coach",
  "setup",
  "rating",
  "notices",
];

const anyOf = (names) => `(?:${names.join("|")})`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, at) =>
      forbid(
        "layer-order",
        { path: `^src/${layer}/` },
        { path: `^src/${anyOf(LAYERS.slice(0, at + 1))}/` },
      ),
    ),
    forbid("outside-layers", {}, { path: `^src/(?!${anyOf([...LAYERS, "service-worker"])}/)` }),
    forbid(
      "service-worker-is-an-entry",
      { pathNot: "^src/service-worker/" },
      { path: "^src/service-worker/" },
    ),
    forbid(
      "service-worker-has-no-page",
      { path: "^src/service-worker/" },
      { path: "^src/(app|screens|table|ui)/" },
    ),
    forbid(
      "screen-order",
      { path: "^src/screens/([^/]+)/" },
      { path: "^src/screens/", pathNot: `^src/screens/${anyOf(["$1", ...LENDING_SCREENS])}/` },
    ),
    ...LENDING_SCREENS.slice(1).map((screen, at) =>
      forbid(
        "screen-order",
        { path: `^src/screens/${screen}/` },
        { path: `^src/screens/${anyOf(LENDING_SCREENS.slice(0, at + 1))}/` },
      ),
    ),
    {
      ...forbid("no-folder-circle", {}, { circular: true }),
      scope: "folder",
    },
    forbid(
      "only-the-registry-names-a-game",
      { pathNot: "^src/games/" },
      { path: "^src/games/[^/]+/" },
    ),
    forbid(
      "games-are-independent",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/[^/]+/", pathNot: "^src/games/$1/" },
    ),
    forbid(
      "bots-see-no-hidden-state",
      { path: "^src/games/[^/]+/(bots|coach)/" },
      {
        path: "^src/(sync/|(domain|games/[^/]+/rules)/(state|decide|chance|events|localGame|record)\\.ts)",
      },
    ),
  ],
  options: {
    includeOnly: "^src/",
    exclude: "\\.test\\.ts$",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
