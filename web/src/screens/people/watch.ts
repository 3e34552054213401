import { isMultiplayer } from "../../domain/seats";
import { storeVersion } from "../../sync/changes";
import { peekAll } from "../../sync/db";

/** Only somebody who has sat with other people can be invited, or has opponents to list. */
export const knowsPeople = (): boolean => peekAll("summaries").some(isMultiplayer);

/** Starts to listen for offers once there can be any. */
export function watchOffers(): void {
  const start = () => knowsPeople() && import("./OfferBanner").then(stop, () => {});
  const stop = storeVersion.subscribe(start);
  start();
}
