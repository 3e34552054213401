/** Cutting accepts a rematch or an invitation, so at such a table the app waits to be told. */

import type { PublicEvent, View } from "../domain/types";

/** The offers that the player has accepted on this page. */
export const accepted = new Set<string>();

/** Whether its host seated the others, who came by no code. Without events, it may be so. */
export const isOffer = (view: View, [created]: PublicEvent[]): boolean =>
  !view.public && !(created?.type === "game_created" && created.invite);

export const needsConsent = (view: View, events: PublicEvent[]): boolean =>
  view.you !== view.host && isOffer(view, events) && !accepted.has(view.id);
