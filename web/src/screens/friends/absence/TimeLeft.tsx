import { useEffect, useState } from "preact/hooks";
import { gamePath, withQuery } from "../../../api/paths";
import type { Shape } from "../../../api/shapes";
import { steadyNow } from "../../../lib/clock";
import { countdown } from "../../../lib/i18n/duration";
import { request } from "../../../sync/request";
import { t } from "./strings";

/** The server's clock stands still while it is down, so it is asked again. */
const ASK_EVERY_MS = 10_000;

/** How long the table will go on waiting, for where no turn clock is streamed. */
export function TimeLeft({ id, version }: { id: string; version: number }) {
  const [deadline, setDeadline] = useState<number | null>(null);
  const [, tick] = useState({});
  useEffect(() => {
    const stop = new AbortController();
    const key = new URLSearchParams(location.search).get("key") ?? undefined;
    const path = withQuery(gamePath(id, "/deadline"), { key });
    const ask = () =>
      document.hidden ||
      request<Shape<"TimeLeft">>("GET", path, { signal: stop.signal, enrols: false }).then(
        ({ left_ms }) => setDeadline(left_ms === null ? null : steadyNow() + left_ms),
        () => stop.signal.aborted || setDeadline(null),
      );
    const timers = [setInterval(ask, ASK_EVERY_MS), setInterval(() => tick({}), 1000)];
    ask();
    return () => {
      stop.abort();
      timers.forEach(clearInterval);
    };
  }, [id, version]);
  if (deadline === null) return null;
  return (
    <b class="time-left" role="timer" aria-label={t.timeLeft}>
      {countdown(Math.max(Math.ceil((deadline - steadyNow()) / 1000), 0))}
    </b>
  );
}
