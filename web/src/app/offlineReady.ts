import { loadLocal, saveLocal } from "../lib/localStorage";
import { address } from "../lib/router";
import { offlineSupport } from "../sync/status";
import { loadComponent } from "../ui/lazy";

const source = () => import("../screens/notices/OfflineStatus");

/** Says once, and only at home, that the app will now start with no network. */
export function announceOfflineReady(): void {
  function announce() {
    if (offlineSupport.value !== "ready" || location.pathname !== "/" || document.hidden) return;
    if (loadLocal("offline").announced) return;
    saveLocal("offline", { announced: true });
    loadComponent(source)
      .then(source)
      .then((status) => status.toastOfflineReady())
      .catch(() => {});
  }
  for (const source of [offlineSupport, address]) source.subscribe(announce);
  document.addEventListener("visibilitychange", announce);
}
