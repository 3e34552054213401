import { type FetchOptions, fetchApi } from "../api/http";
import type { Problem } from "../api/problem";
import { briefly } from "./briefly";
import { peek, read } from "./db";
import { enrol } from "./identity";
import { forgotten } from "./status";

export type RequestOptions = FetchOptions & {
  /** Whether to make a player if there is none. By default only a GET doesn't. */
  enrols?: boolean;
};

/** The server has said that there is no cookie either, so asking again would waste a trip. */
let knownAnonymous = false;

/** Asks the API as this device's player: `request<Me>("GET", "/me")`. Throws only Problem. */
export async function request<T>(
  method: string,
  path: string,
  options: RequestOptions = {},
): Promise<T> {
  const { enrols = method !== "GET" } = options;
  const send = (token?: string) => fetchApi<T>(method, path, options, token);
  // If the store is slow, the cookie says who is asking.
  let identity = peek("identity") ?? (await briefly(read("identity")));
  if (identity || !knownAnonymous || !enrols) {
    const token = identity?.token;
    try {
      return await send(token);
    } catch (error) {
      const { status, code } = error as Problem;
      if (status !== 401) throw error;
      knownAnonymous = true;
      identity = await (enrols ? briefly(read("identity")) : read("identity"));
      if (identity?.token && identity.token !== token) return request(method, path, options);
      if (identity || code === "unknown_token") forgotten.set(true);
      if (!enrols) throw error;
    }
  }
  await enrol(identity?.token);
  return send(peek("identity")?.token);
}
