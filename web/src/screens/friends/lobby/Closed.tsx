import { useEffect } from "preact/hooks";
import type { PublicEvent, View } from "../../../domain/types";
import { useObservable } from "../../../lib/useObservable";
import { isOffer } from "../../../sync/consent";
import { markEndSeen, unseenEnds } from "../../../sync/unseenEnds";
import { Button } from "../../../ui/Button";
import { t as shared } from "../../../ui/strings";
import { isolatedName } from "../names";
import { t } from "../strings";

/** A table that ended before its deal, and why. */
export function Closed({ view, events }: { view: View; events: PublicEvent[] }) {
  useEffect(() => markEndSeen(view.id), [useObservable(unseenEnds)]);
  return (
    <main class="empty whole called-off">
      <span class="tile" />
      <h1>{t.calledOff}</h1>
      <p role="status">
        {view.public
          ? t.noCut
          : events.map((event) => reasonText(event, view, isOffer(view, events)))}
      </p>
      <div class="buttons">
        <Button href="/">{shared.home}</Button>
        <Button kind="primary" href={`/${view.public ? "quick" : "friends"}/${view.game}`} replace>
          {t.newTable}
        </Button>
      </div>
    </main>
  );
}

function reasonText(event: PublicEvent, { seats, you, host }: View, offer: boolean): string | null {
  if (event.type === "player_resigned") return t.resigned(isolatedName(seats[event.seat], seats));
  if (event.type !== "game_called_off") return null;
  if (event.reason === "nobody_came") return t.nobodyCame;
  if (event.reason === "no_cut") return t.noCut;
  if (event.seat === you) return t.calledOffByYou;
  const words = !offer ? t.calledOffBy : event.seat === host ? t.withdrawnBy : t.declinedBy;
  return words(isolatedName(seats[event.seat], seats));
}
