import { forgotten } from "../sync/notices";
import { read } from "../sync/store";
import { enrol } from "./identity";
import type { Problem } from "./problem";
import { exchange, type Sending } from "./wire";

export { Problem } from "./problem";

export type Asking = Sending & {
  /** Whether to make a player if there is none. By default only a GET doesn't. */
  enrols?: boolean;
};

/** The server has said that there is no cookie either, so asking again would waste a trip. */
let stranger = false;

/** Asks the API as this device's player: `request<Me>("GET", "/me")`. Throws only Problem. */
export async function request<T>(method: string, path: string, asking: Asking = {}): Promise<T> {
  const { enrols = method !== "GET" } = asking;
  const identity = await read("identity");
  if (identity || !stranger || !enrols) {
    try {
      return await exchange<T>(method, path, asking, identity?.token);
    } catch (error) {
      const { status, code } = error as Problem;
      if (status !== 401) throw error;
      stranger = true;
      if (identity || code === "unknown_token") forgotten.set(true);
      if (!enrols) throw error;
    }
  }
  await enrol(identity?.token);
  return exchange<T>(method, path, asking, (await read("identity"))?.token);
}

/** A path with those of `values` that are set as its query. */
export function withQuery(path: string, values: Record<string, unknown>): string {
  const set = Object.entries(values).filter(([, value]) => value != null);
  return set.length ? `${path}?${new URLSearchParams(set as string[][])}` : path;
}

export const gamePath = (id: string, rest = ""): string =>
  `/games/${encodeURIComponent(id)}${rest}`;

/** Hex digits. `randomUUID` is missing on a plain-HTTP origin. */
export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
