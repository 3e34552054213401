import { observable } from "../observable";
import { prefs } from "../prefs";
import { spokenLocales } from "./locales";

export type Language = "en" | "tr";
type Sources<T> = Record<Language, () => Promise<{ default: T }>>;

function wanted(): Language {
  if (prefs.value.language !== "auto") return prefs.value.language;
  return spokenLocales()[0]?.startsWith("tr") ? "tr" : "en";
}

/** The language on screen. It changes only once every loaded feature has its new strings. */
export const language = observable(wanted());
document.documentElement.lang = language.value;

export class MissingStrings extends Error {}

const MISSING = new Proxy(
  {},
  {
    get(_, name) {
      if (name !== "then") throw new MissingStrings();
    },
  },
);

const features: [Sources<object>, object][] = [];
const loading = new Set<Promise<unknown>>();

/**
 * A feature's strings, fetched in the active language alone. The object is filled before any
 * screen or `lazy` part that imports it is drawn, so read it while drawing, not at import.
 */
export function strings<T extends object>(sources: Sources<T>): T {
  const words = {} as T;
  features.push([sources, words]);
  const filled = sources[wanted()]().then(
    (found) => Object.assign(words, found.default),
    // Only what needs these strings should fail, so it is reading one that throws.
    () => Object.setPrototypeOf(words, MISSING),
  );
  loading.add(filled);
  return words;
}

/** For code that reads strings where no error boundary would catch their absence. */
export const hasStrings = (words: object): boolean => Object.keys(words).length > 0;

/** Resolves once every feature imported so far has its strings, or can't get them. */
export const stringsReady = (): Promise<unknown> => Promise.all(loading);

/** Puts the preferred language on screen. If its strings can't be fetched, nothing changes. */
export async function applyLanguage(): Promise<void> {
  const next = wanted();
  if (next === language.value) return;
  const found = await Promise.all(features.map(([sources]) => sources[next]()));
  if (next !== wanted()) return;
  for (const [index, each] of found.entries()) Object.assign(features[index][1], each.default);
  document.documentElement.lang = next;
  language.set(next);
}
