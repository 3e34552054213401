import { type Problem, unreachable } from "./problem";
import { reachable } from "./reachable";

/** Short enough to notice the network's return within two seconds. */
const RETRY_MS = 1000;

/**
 * Repeats a request that is safe to repeat, until the server accepts or refuses it for good.
 *
 * A request into a dead network hangs, and so does one on a slow network. So the oldest attempt
 * is left to run to its own time-out, while a second is replaced every RETRY_MS.
 * `onFailure` is told when an attempt fails, or two have gone unanswered.
 */
export function retry<T>(
  attempt: (signal: AbortSignal) => Promise<T>,
  signal?: AbortSignal,
  onFailure?: () => void,
): Promise<T> {
  if (signal?.aborted) return Promise.reject(unreachable());
  return new Promise((resolve, reject) => {
    const running: AbortController[] = [];
    let timer: ReturnType<typeof setTimeout>;
    const wait = (ms: number) => {
      clearTimeout(timer);
      timer = setTimeout(again, ms);
    };
    const unsubscribe = reachable.subscribe((back) => back && wait(0));
    const finish = (winner?: AbortController) => {
      unsubscribe();
      clearTimeout(timer);
      removeEventListener("online", again);
      for (const other of running.splice(0)) if (other !== winner) other.abort();
    };
    function again() {
      if (running.length > 1) {
        running.pop()?.abort();
        onFailure?.();
      }
      const own = new AbortController();
      running.push(own);
      wait(RETRY_MS);
      attempt(own.signal).then(
        (answer) => {
          if (own.signal.aborted) return;
          finish(own);
          signal?.addEventListener("abort", () => own.abort());
          resolve(answer);
        },
        (problem: Problem) => {
          if (own.signal.aborted) return;
          // Whoever watches for an archived game is told why, while a write waits for it.
          if (!problem.retryable || (onFailure && problem.code === "archive_away")) {
            finish();
            return reject(problem);
          }
          running.splice(running.indexOf(own), 1);
          if (problem.more.retryAfter) wait(problem.more.retryAfter * 1000);
          onFailure?.();
        },
      );
    }
    signal?.addEventListener("abort", () => {
      finish();
      reject(unreachable());
    });
    addEventListener("online", again);
    again();
  });
}
