import { hasStrings, strings, stringsReady } from "../lib/i18n/strings";
import { t } from "./strings";

let cached: Record<string, string> | undefined;

/**
 * Says what went wrong in the player's language, given a problem or its `code`. The wording is
 * fetched on first use. If that fails, the message says that the server is unreachable.
 */
export async function explain(problem: unknown): Promise<string> {
  const code = typeof problem === "string" ? problem : (problem as { code?: string } | null)?.code;
  if (code === "unreachable") return t.unreachable;
  cached ??= strings({ en: () => import("./problems/en"), tr: () => import("./problems/tr") });
  const messages = cached;
  await stringsReady();
  if (hasStrings(messages))
    return messages[code && Object.hasOwn(messages, code) ? code : "unknown"];
  cached = undefined;
  return t.unreachable;
}
