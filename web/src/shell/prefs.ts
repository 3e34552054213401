import { useWatched } from "../sync/useWatched";
import { watched } from "../sync/watched";
import { keep, oneOf, recall } from "./kept";

/** Every preference with the values that it may have. The first is the default. */
const CHOICES = {
  language: ["auto", "en", "tr"],
  theme: ["auto", "light", "dark"],
  speed: ["normal", "slow", "fast", "instant"],
  motion: ["auto", "reduced", "full"],
  sound: [true, false],
  haptics: [true, false],
  counter: [false, true],
} as const;

export type Prefs = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function read(): Prefs {
  const stored = recall("prefs");
  const pairs = Object.entries(CHOICES).map(([name, allowed]) => [
    name,
    oneOf<unknown>(allowed, stored[name]),
  ]);
  return Object.fromEntries(pairs);
}

export const prefs = watched(read());
export const usePrefs = (): Prefs => useWatched(prefs);

export function setPrefs(change: Partial<Prefs>): void {
  prefs.set({ ...prefs.value, ...change });
  keep("prefs", prefs.value);
}

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion(): boolean {
  return prefs.value.motion === "auto" ? calm.matches : prefs.value.motion === "reduced";
}

function dress(): void {
  const { dataset } = document.documentElement;
  if (prefs.value.theme === "auto") delete dataset.theme;
  else dataset.theme = prefs.value.theme;
  dataset.motion = reducedMotion() ? "reduced" : "full";
}

dress();
prefs.subscribe(dress);
calm.addEventListener("change", dress);
addEventListener("storage", ({ key }) => key === "deste.prefs" && prefs.set(read()));
