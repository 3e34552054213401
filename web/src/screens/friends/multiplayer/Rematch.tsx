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

/** Rematch buttons for the result sheet. */
export function Rematch({ session, view }: { session: Session; view: View }) {
  const live = liveStatusOf(session);
  const { rematch } = useObservable(live);
  const path = gamePath(view.id, "/rematch");
  const offered = rematch && rematch.by !== view.you && rematch.uncut.includes(view.you ?? -1);

  const [blocked, setBlocked] = useState(false);
  const changes = useObservable(blockChanges);
  useEffect(() => {
    blockedSeats(view.id).then(
      (seats) => setBlocked(seats.length > 0),
      () => {},
    );
  }, [view.id, changes]);

  async function fetchOffer(): Promise<void> {
    const found = await request<{ rematch: Offer }>("GET", path);
    live.set({ ...live.value, ...found });
  }
  const go = useTask(async () => {
    const next = await request<View>("POST", path, { enrols: false });
    if (next.result?.reason === "called_off") return fetchOffer();
    accepted.add(next.id);
    justCreated.set(next.id, next);
    navigate(`/g/${next.id}`, { replace: true });
  });
  const decline = useTask(async () => {
    const options = { body: { id: randomHex(8), type: "call_off" }, enrols: false };
    // Refused if another player declined first. The state fetched next is right in both cases.
    await request("POST", gamePath(rematch?.id ?? "", "/commands"), options).catch(() => {});
    await fetchOffer();
  });

  const erased = view.seats.some((seat) => seat.kind === "human" && seat.name === FORMER_PLAYER);
  if (blocked || erased) return null;
  return (
    <>
      <p class={`rematch-word ${offered ? "offered" : ""}`} role="status">
        {offered
          ? t.wantsRematch(isolatedName(view.seats[rematch.by], view.seats))
          : rematch?.called_off && t.rematchOff}
      </p>
      {offered && <Button onClick={decline}>{t.decline}</Button>}
      {rematch?.called_off ? (
        !view.public && (
          <Button kind="primary" href={`/friends/${view.game}`} replace>
            {t.newTable}
          </Button>
        )
      ) : (
        <Button kind="primary" icon={offered ? undefined : AGAIN} onClick={go}>
          {offered ? t.accept : rematch ? t.toRematch : t.rematch}
        </Button>
      )}
    </>
  );
}
