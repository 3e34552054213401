/** One request to the API. A response from anything else counts as no response. */

import { Problem, unreachable } from "./problem";
import { reachable } from "./reachable";

export type FetchOptions = {
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Milliseconds for the whole answer. */
  timeout?: number;
};

/** A request with no answer after this long may be waiting for a connection. */
const STALLED_MS = 900;

let stalled = false;
let doubtfulAttempts = 0;

/**
 * Requests that a page can't abort, such as its scripts, may hang on all six connections. Those
 * without cookies get connections of their own, so two in three go that way while nothing answers.
 * A game's requests, which set no cookie, also do so while those with cookies are stalled.
 */
function chooseCredentials(path: string, token?: string): RequestCredentials {
  const doubtful = !reachable.value || (stalled && path.startsWith("/games/"));
  return token && doubtful && ++doubtfulAttempts % 3 ? "omit" : "same-origin";
}

/** Gives the parsed JSON, or the unread body of an event stream. Throws only Problem. */
export async function fetchApi<T>(
  method: string,
  path: string,
  { body, headers, signal, timeout = 15_000 }: FetchOptions,
  token?: string,
): Promise<T> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  const credentials = chooseCredentials(path, token);
  const doubt = setTimeout(() => (stalled ||= credentials !== "omit"), STALLED_MS);
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      headers: {
        // Shows that this page is the site's own, whatever a proxy does to `Host`.
        "X-Requested-With": "deste",
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: JSON.stringify(body),
      // Chromium otherwise queues a request behind a stalled one to the same address.
      cache: "no-store",
      credentials,
      redirect: "error",
      signal: stop.signal,
    });
    const answer = await parseResponse(response, headers?.Accept);
    if (credentials !== "omit") stalled = false;
    reachable.set(true);
    if (response.ok) return answer;
    const retryAfter = Number(response.headers.get("Retry-After"));
    throw new Problem(answer.code, answer.detail, response.status, { seq: answer.seq, retryAfter });
  } catch (error) {
    if (error instanceof Problem) throw error;
    if (!signal?.aborted) reachable.set(false);
    throw unreachable();
  } finally {
    clearTimeout(timer);
    clearTimeout(doubt);
  }
}

/** A captive portal answers 200 with HTML, and a proxy has error pages of its own. */
async function parseResponse(response: Response, stream?: string) {
  const type = response.headers.get("Content-Type") ?? "";
  if (response.status === 204) return null;
  if (response.ok && stream && type.startsWith(stream)) return response.body;
  const answer = await response.json();
  if (!type.includes("json") || (response.ok ? stream : !answer.code)) throw new TypeError();
  return answer;
}
