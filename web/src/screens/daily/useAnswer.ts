import { useEffect, useState } from "preact/hooks";
import { read } from "../../sync/db";
import { request } from "../../sync/request";

const POLL_MS = 2000;

interface Answer<T> {
  data?: T;
  problem?: unknown;
  reload: () => void;
}

/** A GET, sent again on a return to the page or the network, and for as long as it `isPending`. */
export function useAnswer<T>(path: string | null, isPending?: (data: T) => unknown): Answer<T> {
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
      .then(() => request<T>("GET", path, { signal }))
      .then(
        (data) => {
          if (signal.aborted) return;
          setFound({ path, data });
          if (isPending?.(data)) timer = setTimeout(reload, POLL_MS);
        },
        (problem) => {
          if (signal.aborted) return;
          setFound((was) => ({ ...(was.path === path && was), path, problem }));
          if (problem.retryable) timer = setTimeout(reload, 10 * POLL_MS);
        },
      );
    addEventListener("online", reload, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || reload(), { signal });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [path, attempt]);
  return { ...(found.path === path && found), reload };
}
