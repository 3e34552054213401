import "./result.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../../api/paths";
import type { View } from "../../../domain/types";
import { randomHex } from "../../../lib/random";
import { navigate } from "../../../lib/router";
import { useObservable } from "../../../lib/useObservable";
import { blockChanges, blockedSeats } from "../../../sync/blocks";
import { accepted } from "../../../sync/consent";
import { justCreated } from "../../../sync/games";
import { request } from "../../../sync/request";
import type { Session } from "../../../sync/session";
import { Button } from "../../../ui/Button";
import { AGAIN } from "../../../ui/icons";
import { FORMER_PLAYER } from "../../../ui/shownName";
import { useTask } from "../../../ui/useTask";
import { liveStatusOf, type Rematch as Offer } from "../liveStatus";
import { isolatedName } from "../names";
import { t } from "../strings";

type Props = { session: Session; view: View };

function useRematch({ session, view }: Props) {
  const live = liveStatusOf(session);
  const { rematch } = useObservable(live);
  const path = gamePath(view.id, "/rematch");
  const offered = rematch && rematch.by !== view.you && rematch.uncut.includes(view.you ?? -1);
  async function fetchOffer(): Promise<void> {
    const found = await request<{ rematch: Offer }>("GET", path);
    live.set({ ...live.value, ...found });
  }
  return { rematch, offer: offered ? rematch : undefined, path, fetchOffer };
}

/** The result sheet's button that offers a rematch, or accepts one. */
export function Rematch({ session, view }: Props) {
  const { rematch, offer, path, fetchOffer } = useRematch({ session, view });
  const [blocked, setBlocked] = useState(false);
  const changes = useObservable(blockChanges);
  useEffect(() => {
    blockedSeats(view.id).then(
      (seats) => setBlocked(seats.length > 0),
      () => {},
    );
  }, [view.id, changes]);

  const go = useTask(async () => {
    const next = await request<View>("POST", path, { enrols: false });
    if (next.result?.reason === "called_off") return fetchOffer();
    accepted.add(next.id);
    justCreated.set(next.id, next);
    navigate(`/g/${next.id}`, { replace: true });
  });

  const erased = view.seats.some((seat) => seat.kind === "human" && seat.name === FORMER_PLAYER);
  if (blocked || erased || (rematch?.called_off && view.public)) return null;
  return rematch?.called_off ? (
    <Button kind="primary" class="rematch" href={`/friends/${view.game}`} replace>
      {t.newTable}
    </Button>
  ) : (
    <Button kind="primary" class="rematch" icon={AGAIN} onClick={go}>
      {offer ? t.accept : rematch ? t.toRematch : t.rematch}
    </Button>
  );
}

/** An offer with its Decline. It covers the tally, so it moves no button and replaces none. */
export function RematchOffer({ session, view }: Props) {
  const { rematch, offer, fetchOffer } = useRematch({ session, view });
  const decline = useTask(async () => {
    const options = { body: { id: randomHex(8), type: "call_off" }, enrols: false };
    // Refused if another player declined first. The state fetched next is right in both cases.
    await request("POST", gamePath(offer?.id ?? "", "/commands"), options).catch(() => {});
    await fetchOffer();
  });
  return (
    <div class={`rematch-offer ${offer ? "offered" : ""}`}>
      <p class="rematch-word" role="status">
        {offer ? (
          <>
            <b translate={false}>{isolatedName(view.seats[offer.by], view.seats)}</b> {t.wantsOne}
          </>
        ) : (
          rematch?.called_off && t.rematchOff
        )}
      </p>
      {offer && <Button onClick={decline}>{t.decline}</Button>}
    </div>
  );
}
