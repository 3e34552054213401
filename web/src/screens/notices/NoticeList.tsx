import "./notices.css";
import type { ComponentChildren } from "preact";
import { gameOf } from "../../games/registry";
import { observable } from "../../lib/observable";
import { useObservable } from "../../lib/useObservable";
import { startAsNewPlayer } from "../../sync/devices";
import { markDivergence } from "../../sync/divergences";
import { forgotten, refusedUploads, storageError, unreadDivergences } from "../../sync/status";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { CLOSE, WARNING } from "../../ui/icons";
import { t as shared } from "../../ui/strings";
import { toast, toastProblem } from "../../ui/toast";
import { t } from "./strings";

interface Notice {
  id: string;
  title: string;
  text: string;
  actions?: ComponentChildren;
  onDismiss?: () => void;
}

const dismissed = observable<string[]>([]);
const toasted = new Set<string>();

/** `navigator.cookieEnabled` can be true while this one site is blocked. */
function keepsCookies(): boolean {
  // biome-ignore-start lint/suspicious/noDocumentCookie: the oldest browsers have no cookieStore
  document.cookie = "deste_probe=1";
  const kept = document.cookie.includes("deste_probe");
  document.cookie = "deste_probe=; max-age=0";
  // biome-ignore-end lint/suspicious/noDocumentCookie: as above
  return kept;
}

function notices(): Notice[] {
  const all: Notice[] = refusedUploads.value.map(({ id, game, refusal }) => ({
    id,
    title: t.refused(gameOf(game).title),
    text: `${refusal?.seq ? t.refusedAt(refusal.seq) : t.refusedWhole} ${t.staysHere}`,
    actions: <Button href={`/g/${id}/replay/${refusal?.seq ?? ""}`}>{t.seeGame}</Button>,
  }));
  // Its own table says more.
  for (const id of unreadDivergences.value.filter((it) => location.pathname !== `/g/${it}`)) {
    const actions = <Button href={`/g/${id}`}>{t.seeGame}</Button>;
    const onDismiss = () => markDivergence(id, false);
    all.push({ id: `diverged ${id}`, title: t.diverged, text: t.divergedText, actions, onDismiss });
  }
  const error = storageError.value;
  const wording = error === "blocked" && !keepsCookies() ? "noSiteData" : error;
  if (wording) all.push({ id: wording, ...t.storage[wording] });
  if (forgotten.value) {
    const actions = (
      <>
        {location.pathname !== "/devices" && <Button href="/devices">{t.haveKey}</Button>}
        <Button onClick={() => startAsNewPlayer().catch(toastProblem)}>{t.startAsNew}</Button>
      </>
    );
    all.push({ id: "forgotten", title: t.forgotten, text: t.forgottenText, actions });
  }
  return all.filter(({ id }) => !dismissed.value.includes(id));
}

/** Toasts each notice once, unless this screen lists them. */
export function toastNewNotices(): void {
  const unseen = notices().filter(({ id }) => !toasted.has(id));
  for (const { id } of unseen) toasted.add(id);
  if (unseen.length && !["/", "/devices"].includes(location.pathname))
    toast(unseen.map(({ title, text }) => `${title} ${text}`).join(" "));
}

export default function NoticeList() {
  useObservable(dismissed);
  return (
    <>
      {notices().map(({ id, title, text, actions, onDismiss }) => (
        <div key={id} class="notice" role="alert">
          <Icon d={WARNING} />
          <p>
            <b>{title}</b> {text}
          </p>
          <Button
            kind="quiet"
            icon={CLOSE}
            label={shared.close}
            onClick={() => {
              dismissed.set([...dismissed.value, id]);
              onDismiss?.();
            }}
          />
          {actions && <div class="buttons">{actions}</div>}
        </div>
      ))}
    </>
  );
}
