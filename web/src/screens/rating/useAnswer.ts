import { useEffect, useState } from "preact/hooks";
import { reachable } from "../../api/reachable";
import { useObservable } from "../../lib/useObservable";
import { request } from "../../sync/request";

/**
 * The answer to a GET, which is asked again when `revision` changes or the server comes back.
 * Undefined until the first comes, and null if it failed.
 */
export function useAnswer<T>(path: string, revision?: unknown): T | null | undefined {
  const [held, setHeld] = useState<{ path: string; answer: T | null }>();
  const online = useObservable(reachable);
  useEffect(() => {
    const stop = new AbortController();
    request<T>("GET", path, { signal: stop.signal }).then(
      (answer) => stop.signal.aborted || setHeld({ path, answer }),
      () =>
        stop.signal.aborted ||
        setHeld((was) => (was?.path === path ? was : { path, answer: null })),
    );
    return () => stop.abort();
  }, [path, revision, online]);
  return held?.path === path ? held.answer : undefined;
}
