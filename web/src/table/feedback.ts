import type { PublicEvent } from "../domain/types";
import { prefs, reducedMotion, usePrefs } from "../lib/prefs";
import type { Effect } from "./definition";
import { sound } from "./sound";

const TEMPO = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

/** Browsers allow neither sound nor vibration until the page has been touched. */
const touched = (): boolean => navigator.userActivation?.hasBeenActive ?? true;

function giveFeedback(event: PublicEvent, effect: Effect, you: number | null): void {
  if (!touched() || document.hidden) return;
  // Starting the audio is slow, so it waits for a task of its own.
  if (prefs.value.sound)
    new Promise((resolve) => setTimeout(resolve))
      .then(() => sound(event, effect, you))
      .catch(() => {});
  if (!prefs.value.haptics || !("seat" in event) || event.seat !== you) return;
  navigator.vibrate?.(effect.bonus ? [30, 50, 30, 50, 60] : effect.cards === "swept" ? 20 : 8);
}

/** `tempo` stretches the pauses, and `motion` the animations. Reduced motion keeps the pauses. */
export function useFeedback() {
  const tempo = TEMPO[usePrefs().speed];
  return { tempo, motion: reducedMotion() ? 0 : tempo, giveFeedback };
}
