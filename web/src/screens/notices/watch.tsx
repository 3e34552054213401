import { useObservable } from "../../lib/useObservable";
import { forgotten, refusedUploads, storageError } from "../../sync/status";
import { lazy, loadComponent } from "../../ui/lazy";

const source = () => import("./NoticeList");
const NoticeList = lazy(source, { quiet: true });

const due = () => storageError.value || forgotten.value || refusedUploads.value.length;

/** What the player should know about this device. The wording is fetched only if there is any. */
export function Notices() {
  useObservable(storageError);
  useObservable(forgotten);
  useObservable(refusedUploads);
  return due() ? <NoticeList /> : null;
}

/** Makes sure that a notice is heard of on any screen, without getting in the way of a hand. */
export function watchNotices(): void {
  const tell = () =>
    due() &&
    loadComponent(source)
      .then(source)
      .then((list) => list.mention())
      .catch(() => {});
  for (const notice of [storageError, forgotten, refusedUploads]) notice.subscribe(tell);
}
