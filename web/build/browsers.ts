import browserslist from "browserslist";

/** The oldest version of each browser in package.json's `browserslist`, by its name there. */
export const OLDEST: Record<string, number> = {};
for (const [name, version] of browserslist(null, { path: import.meta.dirname }).map((it) =>
  it.split(" "),
))
  OLDEST[name] = Math.min(OLDEST[name] ?? Infinity, Number.parseFloat(version));

/** For Vite, which has no name for Samsung Internet. Its oldest is a later Chromium than Chrome's. */
export const target = [`ios${OLDEST.ios_saf}`, `safari${OLDEST.ios_saf}`, `chrome${OLDEST.chrome}`];
