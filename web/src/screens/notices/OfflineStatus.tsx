import { useObservable } from "../../lib/useObservable";
import { offlineSupport } from "../../sync/status";
import { toast } from "../../ui/toast";
import { t } from "./strings";

export const toastOfflineReady = (): void => toast(t.offline.ready);

/** Whether the app would start with no network. */
export default function OfflineStatus() {
  return <p class="hint">{t.offline[useObservable(offlineSupport)]}</p>;
}
