import { type FetchOptions, fetchApi } from "../api/http";
import type { Problem } from "../api/problem";
import { peek, read } from "./db";
import { enrol, latestIdentity } from "./identity";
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
  // If the token is not at hand, the cookie says who is asking.
  let identity = peek("identity");
  if (!identity) read("identity");
  if (identity || !knownAnonymous || !enrols) {
    const token = identity?.token;
    try {
      return await send(token);
    } catch (error) {
      const { status, code } = error as Problem;
      if (status !== 401) throw error;
      knownAnonymous = true;
      // A request that may make a player goes on at once. Any other has only the store left to ask.
      identity = enrols ? latestIdentity() : await read("identity");
      if (identity?.token && identity.token !== token) return request(method, path, options);
      if (identity || code === "unknown_token") forgotten.set(true);
      if (!enrols) throw error;
    }
  }
  await enrol(identity?.token);
  return send(peek("identity")?.token);
}
