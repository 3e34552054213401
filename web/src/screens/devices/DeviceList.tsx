import { useEffect, useState } from "preact/hooks";
import { reachable } from "../../api/reachable";
import { date } from "../../lib/i18n/format";
import { useObservable } from "../../lib/useObservable";
import { forgotten } from "../../sync/status";
import { Button } from "../../ui/Button";
import { t as shared } from "../../ui/strings";
import { toast } from "../../ui/toast";
import { Confirm } from "./Confirm";
import { SignOutHere } from "./SignOutHere";
import { type Device, devices, loadDevices, signOut } from "./signedIn";
import { t } from "./strings";

export function DeviceList({ player }: { player: string }) {
  const online = useObservable(reachable);
  const unknown = useObservable(forgotten);
  const all = useObservable(devices);
  const [chosen, choose] = useState<Device | "others">();
  useEffect(() => void loadDevices().catch(() => devices.set(null)), [player, online, unknown]);

  const listed = all ?? [];
  const others = listed.filter((it) => !it.this);
  const labelOf = (it: Device) => (it.labelled ? it.label : t.unlabelled(listed.indexOf(it) + 1));
  const one = chosen === "others" ? undefined : chosen;
  async function confirm() {
    await signOut(one);
    choose(undefined);
    toast(t.signedOut);
  }
  return (
    <section class="panel">
      <h2>{t.yourDevices}</h2>
      {all ? (
        <ul class="device-list" aria-label={t.yourDevices}>
          {[...listed.filter((it) => it.this), ...others].map((device) => (
            <li key={device.id}>
              <span>
                <b>{labelOf(device)}</b>
                <small class="hint">
                  {t.linkedOn(date(device.linked_at, { dateStyle: "medium", timeStyle: "short" }))}
                </small>
              </span>
              {device.this ? (
                <span class="badge">{t.thisDevice}</span>
              ) : (
                <Button label={`${t.signOut}: ${labelOf(device)}`} onClick={() => choose(device)}>
                  {t.signOut}
                </Button>
              )}
            </li>
          ))}
        </ul>
      ) : (
        <p class="hint">{unknown ? t.notSignedIn : online ? shared.loading : shared.unreachable}</p>
      )}
      <div class="buttons">
        {others.length > 1 && <Button onClick={() => choose("others")}>{t.signOutOthers}</Button>}
        <SignOutHere />
      </div>
      {chosen && (
        <Confirm
          title={one ? t.askSignOut(labelOf(one)) : t.askSignOutOthers}
          action={t.signOut}
          onConfirm={confirm}
          onClose={() => choose(undefined)}
        >
          <p>{t.signOutText(one ? 1 : others.length)}</p>
          {(one ? [one] : others).some((it) => it.ends_recovery_key) && (
            <p class="warning">{t.endsKey}</p>
          )}
        </Confirm>
      )}
    </section>
  );
}
