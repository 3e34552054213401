/**
 * Keeps the server's statistics together with the list of results that they lack, in one stored
 * value, so that each result counts exactly once in whatever order answers come.
 */

import type { Me } from "../api/types";
import { randomHex } from "../lib/random";
import { change, peek } from "./db";
import { isUnsent, NO_PLAYER } from "./derived";
import { request } from "./request";

/** Says that the stored statistics lack a game which the server holds, or is about to. */
export function setUncounted(id: string, lacked = true): Promise<unknown> {
  const revision = randomHex(4);
  return change("me", "", (was = NO_PLAYER) => {
    const others = (was.uncounted ?? []).filter((it) => it !== id);
    return { ...was, revision, uncounted: lacked ? [...others, id] : others };
  });
}

/** Statistics that crossed with a result may count it or not, so the next ones are waited for. */
export async function fetchProfile(): Promise<void> {
  const { revision, uncounted } = peek("me") ?? NO_PLAYER;
  const uploading = uncounted?.some((id) => isUnsent(peek("summaries", id)));
  const profile = await request<Me>("GET", "/me");
  await change("me", "", (was = NO_PLAYER) =>
    (was.id ?? profile.id) === profile.id && (uploading || was.revision !== revision)
      ? { ...was, ...profile, stats: was.stats, regulars: was.regulars }
      : { ...profile, revision: was.revision },
  );
  await change("identity", "", (was) => ({ ...was, id: profile.id, name: profile.name }));
}
