import { useObservable } from "../../../lib/useObservable";
import { storeVersion } from "../../../sync/changes";
import { lazy } from "../../../ui/lazy";
import { knowsPeople } from "../../people/watch";

const Opponents = lazy(
  async () => (await Promise.all([import("./Opponents"), import("../../people/OfferBanner")]))[0],
  { quiet: true },
);

/** Costs somebody who has only played the computer no request. */
export function OpponentsSection() {
  useObservable(storeVersion);
  return knowsPeople() ? <Opponents /> : null;
}
