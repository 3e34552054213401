/** When the app may cut. A cut accepts a rematch or an invitation, and the last starts the clock. */

import type { PublicEvent, View } from "../domain/types";

/** The offers that the player has accepted on this page. */
export const accepted = new Set<string>();

/** Whether its host seated the others, who came by no code. Without events, it may be so. */
export const isOffer = (view: View, [created]: PublicEvent[]): boolean =>
  !view.public && !(created?.type === "game_created" && created.invite);

export const needsConsent = (view: View, events: PublicEvent[]): boolean =>
  view.you !== view.host && isOffer(view, events) && !accepted.has(view.id);

/** The host of a timed offer is awaited last, since the last cut starts the clock. */
export function awaitedCuts(view: View, events: PublicEvent[]): number[] {
  const guests = view.uncut.filter((seat) => seat !== view.host);
  return guests.length && view.clock && isOffer(view, events) ? guests : view.uncut;
}

/** In seconds. With a longer clock nobody is expected to stay at the table. */
const LONGEST_LIVE_CLOCK = 3600;

export const isLiveClock = (clock?: number | null): boolean =>
  !!clock && clock <= LONGEST_LIVE_CLOCK;

/**
 * Whether a cut now could start your clock after you have left. `present` are the connected seats.
 * A guest's cut is their answer to an offer, so it is never held back.
 */
export function holdsCut(view: View, events: PublicEvent[], present: number[]): boolean {
  const { clock, uncut, you } = view;
  if (!clock) return false;
  if (view.status === "waiting" || document.hidden) return true;
  if (!isLiveClock(clock) || view.public) return false;
  const others = uncut.filter((seat) => seat !== you);
  return isOffer(view, events)
    ? you === view.host && others.length > 0
    : others.some((seat) => !present.includes(seat));
}
