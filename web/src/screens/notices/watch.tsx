import { useObservable } from "../../lib/useObservable";
import { forgotten, refusedUploads, storageError, unreadDivergences } from "../../sync/status";
import { lazy, loadComponent } from "../../ui/lazy";

const source = () => import("./NoticeList");
const NoticeList = lazy(source, { quiet: true });

const hasNotices = () =>
  storageError.value ||
  forgotten.value ||
  refusedUploads.value.length ||
  unreadDivergences.value.length;

/** What the player should know about this device. The wording is fetched only if there is any. */
export function Notices() {
  useObservable(storageError);
  useObservable(forgotten);
  useObservable(refusedUploads);
  useObservable(unreadDivergences);
  return hasNotices() ? <NoticeList /> : null;
}

/** Shows new notices as toasts on screens that don't list them, so that play isn't interrupted. */
export function watchNotices(): void {
  const announce = () =>
    hasNotices() &&
    loadComponent(source)
      .then(source)
      .then((list) => list.toastNewNotices())
      .catch(() => {});
  for (const notice of [storageError, forgotten, refusedUploads, unreadDivergences])
    notice.subscribe(announce);
}
