import { strings, stringsReady } from "../lib/i18n/strings";
import { t } from "./strings";

let known: Record<string, string> | undefined;

/**
 * Says what went wrong in the player's language, given a problem or its `code`. The wording is
 * fetched on first need; if it can't be, the network is away, and that is what is said.
 */
export async function explain(problem: unknown): Promise<string> {
  const code = typeof problem === "string" ? problem : (problem as { code?: string } | null)?.code;
  if (code === "unreachable") return t.unreachable;
  known ??= strings({ en: () => import("./problems/en"), tr: () => import("./problems/tr") });
  const words = known;
  await stringsReady();
  if (Object.hasOwn(words, "unknown"))
    return words[code && Object.hasOwn(words, code) ? code : "unknown"];
  known = undefined;
  return t.unreachable;
}
