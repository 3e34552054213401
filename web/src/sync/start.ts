import "../offline/install";
import { refresh } from "./games";
import { deliverAll } from "./outbox";

/** The first screen gets the network to itself for this long. */
const HEAD_START = 3000;

/** Called once, as the app starts. */
export function startSync(): void {
  const wake = () => {
    if (document.hidden) return;
    deliverAll();
    refresh();
  };
  wake();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  const later = () =>
    import("./background").then(
      (background) => background.start(),
      () => setTimeout(later, HEAD_START),
    );
  setTimeout(later, HEAD_START);
}
