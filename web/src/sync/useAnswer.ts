import { useEffect, useState } from "preact/hooks";
import { reachable } from "../api/reachable";
import { read } from "./db";
import { request } from "./request";

const POLL_MS = 2000;

interface Answer<T> {
  data?: T;
  problem?: unknown;
  reload: () => void;
}

interface Options<T> {
  /** Called in place of the GET. The path then only names the answer. */
  ask?: () => Promise<T>;
  /** It is asked again for as long as this is true of the answer. */
  isPending?: (data: T) => unknown;
  /** It is asked again when this changes. */
  revision?: unknown;
}

/** A GET, sent again on a return to the page or the network, and after a failure. */
export function useAnswer<T>(
  path: string | null,
  { ask, isPending, revision }: Options<T> = {},
): Answer<T> {
  const [found, setFound] = useState<{ path?: string; data?: T; problem?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => {
    if (!path) return;
    const stop = new AbortController();
    const { signal } = stop;
    let timer: ReturnType<typeof setTimeout>;
    // These routes also answer a stranger, so no 401 would prompt a look for the token.
    read("identity")
      .then(() => ask?.() ?? request<T>("GET", path, { signal }))
      .then(
        (data) => {
          if (signal.aborted) return;
          setFound({ path, data });
          if (isPending?.(data)) timer = setTimeout(reload, POLL_MS);
        },
        (problem) => {
          if (signal.aborted) return;
          setFound((was) => ({ ...(was.path === path && was), path, problem }));
          if (!problem.retryable) return;
          timer = setTimeout(reload, 10 * POLL_MS);
          signal.addEventListener(
            "abort",
            reachable.subscribe((back) => back && reload()),
          );
        },
      );
    addEventListener("online", reload, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || reload(), { signal });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [path, attempt, revision]);
  return { ...(found.path === path && found), reload };
}
