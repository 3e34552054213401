import { loadLocal, oneOf, saveLocal } from "./localStorage";
import { observable } from "./observable";
import { useObservable } from "./useObservable";

/** Their colours are in ui/theme/tokens.css. */
export const FELTS = ["iznik", "green", "claret", "slate"] as const;

/** Every preference with the values that it may have. The first is the default. */
const CHOICES = {
  language: ["auto", "en", "tr"],
  theme: ["auto", "light", "dark"],
  speed: ["normal", "slow", "fast", "instant"],
  motion: ["auto", "reduced", "full"],
  sound: [true, false],
  haptics: [true, false],
  talk: [true, false],
  counter: [false, true],
  /** Whether to keep playing without signal. Null until the player has chosen. */
  carry: [null, true, false],
  outlines: [true, false],
  felt: FELTS,
} as const;

export type Prefs = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function read(): Prefs {
  const stored = loadLocal("prefs");
  const pairs = Object.entries(CHOICES).map(([name, allowed]) => [
    name,
    oneOf<unknown>(allowed, stored[name]),
  ]);
  return Object.fromEntries(pairs);
}

export const prefs = observable(read());
export const usePrefs = (): Prefs => useObservable(prefs);

export function setPrefs(change: Partial<Prefs>): void {
  prefs.set({ ...prefs.value, ...change });
  saveLocal("prefs", prefs.value);
}

const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion(): boolean {
  return prefs.value.motion === "auto"
    ? reducedMotionQuery.matches
    : prefs.value.motion === "reduced";
}

function applyToDocument(): void {
  const { dataset } = document.documentElement;
  if (prefs.value.theme === "auto") delete dataset.theme;
  else dataset.theme = prefs.value.theme;
  dataset.felt = prefs.value.felt;
  dataset.outlines = prefs.value.outlines ? "on" : "off";
  dataset.motion = reducedMotion() ? "reduced" : "full";
}

applyToDocument();
prefs.subscribe(applyToDocument);
reducedMotionQuery.addEventListener("change", applyToDocument);
addEventListener("storage", ({ key }) => key === "deste.prefs" && prefs.set(read()));
