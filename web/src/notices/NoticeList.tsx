import "./notices.css";
import type { ComponentChildren } from "preact";
import { Button } from "../shell/Button";
import { Icon } from "../shell/Icon";
import { CLOSE, WARNING } from "../shell/icons";
import { t as shared } from "../shell/strings";
import { complain, toast } from "../shell/toast";
import { startAfresh } from "../sync/devices";
import { forgotten, refusedUploads, storageTrouble } from "../sync/notices";
import { useWatched } from "../sync/useWatched";
import { watched } from "../sync/watched";
import { t } from "./strings";

interface Notice {
  id: string;
  title: string;
  text: string;
  actions?: ComponentChildren;
}

const dismissed = watched<string[]>([]);
const mentioned = new Set<string>();

function notices(): Notice[] {
  const all: Notice[] = refusedUploads.value.map(({ id, game, refusal }) => ({
    id,
    title: t.refused(shared.games[game]),
    text: `${refusal?.seq ? t.refusedAt(refusal.seq) : t.refusedWhole} ${t.staysHere}`,
    actions: <Button href={`/g/${id}/replay/${refusal?.seq ?? ""}`}>{t.seeGame}</Button>,
  }));
  const trouble = storageTrouble.value;
  if (trouble) all.push({ id: trouble, ...t.storage[trouble] });
  if (forgotten.value) {
    const actions = (
      <>
        {location.pathname !== "/devices" && <Button href="/devices">{t.haveKey}</Button>}
        <Button onClick={() => startAfresh().catch(complain)}>{t.afresh}</Button>
      </>
    );
    all.push({ id: "forgotten", title: t.forgotten, text: t.forgottenText, actions });
  }
  return all.filter(({ id }) => !dismissed.value.includes(id));
}

/** Toasts each notice once, unless this screen lists them. */
export function mention(): void {
  const fresh = notices().filter(({ id }) => !mentioned.has(id));
  for (const { id } of fresh) mentioned.add(id);
  if (fresh.length && !["/", "/devices"].includes(location.pathname))
    toast(fresh.map(({ title, text }) => `${title} ${text}`).join(" "));
}

export default function NoticeList() {
  useWatched(dismissed);
  return (
    <>
      {notices().map(({ id, title, text, actions }) => (
        <div key={id} class="notice" role="alert">
          <Icon d={WARNING} />
          <p>
            <b>{title}</b> {text}
          </p>
          <Button
            kind="quiet"
            icon={CLOSE}
            label={shared.close}
            onClick={() => dismissed.set([...dismissed.value, id])}
          />
          {actions && <div class="buttons">{actions}</div>}
        </div>
      ))}
    </>
  );
}
