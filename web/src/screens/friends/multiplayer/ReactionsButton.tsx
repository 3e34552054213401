import "./multiplayer.css";
import { useState } from "preact/hooks";
import { gamePath } from "../../../api/paths";
import type { View } from "../../../domain/types";
import { useObservable } from "../../../lib/useObservable";
import { request } from "../../../sync/request";
import type { Session } from "../../../sync/session";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { Switch } from "../../../ui/Switch";
import { seatName } from "../../../ui/shownName";
import { toastProblem } from "../../../ui/toast";
import { EYE, SPEECH } from "../icons";
import { t } from "../strings";
import PushSwitch from "../turns/PushSwitch";
import { usePresence } from "./presence";
import { muted, REACTIONS, type Reaction } from "./reactions";

/** The button by the prompt, and its sheet: the reactions, and who is there to see them. */
export default function ReactionsButton({ session, view }: { session: Session; view: View }) {
  const [open, setOpen] = useState(false);
  const presence = usePresence(session);
  const isMuted = useObservable(muted);
  const seated = view.you !== null;

  function react(reaction: Reaction): void {
    setOpen(false);
    const options = { body: { reaction }, enrols: false };
    request("POST", gamePath(view.id, "/reactions"), options).catch(toastProblem);
  }

  return (
    <>
      <Button
        kind="quiet"
        class="talk"
        icon={SPEECH}
        label={t.reactionsTitle}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet title={t.reactionsTitle} onClose={() => setOpen(false)}>
          {seated && (
            <div class="reactions">
              {(Object.keys(REACTIONS) as Reaction[]).map((it) => (
                <Button key={it} icon={REACTIONS[it]} onClick={() => react(it)}>
                  {t.reactions[it]}
                </Button>
              ))}
            </div>
          )}
          {presence && (
            <ul class="present">
              {view.seats.map((seat, at) => {
                if (seat.kind !== "human" || at === view.you) return null;
                const connected = presence.seats.includes(at);
                return (
                  <li key={at} data-connected={connected}>
                    <span class="lamp" />
                    <bdi>{seatName(seat, view.seats)}</bdi>{" "}
                    <small>{connected ? t.here : t.away}</small>
                  </li>
                );
              })}
              {presence.watching > 0 && (
                <li>
                  <Icon d={EYE} />
                  {t.watching(presence.watching)}
                </li>
              )}
            </ul>
          )}
          <Switch label={t.mute} checked={isMuted} onChange={muted.set} />
          {seated && <PushSwitch />}
        </Sheet>
      )}
    </>
  );
}
