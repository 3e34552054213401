import { fetchPart, lazy } from "../shell/lazy";
import { forgotten, refusedUploads, storageTrouble } from "../sync/notices";
import { useWatched } from "../sync/useWatched";

const source = () => import("./NoticeList");
const NoticeList = lazy(source, { quiet: true });

const due = () => storageTrouble.value || forgotten.value || refusedUploads.value.length;

/** What the player should know about this device. The wording is fetched only if there is any. */
export function Notices() {
  useWatched(storageTrouble);
  useWatched(forgotten);
  useWatched(refusedUploads);
  return due() ? <NoticeList /> : null;
}

/** Makes sure that a notice is heard of on any screen, without getting in the way of a hand. */
export function watchNotices(): void {
  const tell = () =>
    due() &&
    fetchPart(source)
      .then(source)
      .then((list) => list.mention())
      .catch(() => {});
  for (const notice of [storageTrouble, forgotten, refusedUploads]) notice.subscribe(tell);
}
