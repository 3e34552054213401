/** The server's public key, pinned the first time that this device is shown it. */

import { loadLocal, saveLocal } from "../../../lib/localStorage";
import { request } from "../../../sync/request";

/** `changed` is a key that the server gives now, and that isn't the pinned one. */
export type Trust = "pinned" | "changed" | "foreign" | "unknown";

const TIMEOUT = 4000;

function pinnedKeys(): string[] {
  const { keys } = loadLocal("server");
  return Array.isArray(keys) ? keys : [];
}

/** Earlier keys stay pinned, for the games that they signed. */
export const pin = (key: string): void => saveLocal("server", { keys: [...pinnedKeys(), key] });

let asking: Promise<string | undefined> | undefined;

function currentKey(): Promise<string | undefined> {
  asking ??= request<{ key: string }>("GET", "/server", { timeout: TIMEOUT })
    .then(({ key }) => key)
    .catch(() => undefined)
    .finally(() => {
      asking = undefined;
    });
  return asking;
}

/** `shown` is the key that signed this game's commitment here. A file's key is never pinned. */
export async function trustIn(signer: string, shown?: string): Promise<Trust> {
  if (shown && !pinnedKeys().length) pin(shown);
  if (pinnedKeys().includes(signer)) return "pinned";
  const current = await currentKey();
  if (current && !pinnedKeys().length) pin(current);
  if (pinnedKeys().includes(signer)) return "pinned";
  if (!current) return "unknown";
  return signer === current ? "changed" : "foreign";
}
