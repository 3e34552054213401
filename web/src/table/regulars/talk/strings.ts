import { strings } from "../../../lib/i18n/strings";
import type { Remark } from "./remarks";

const t = strings({ en: () => import("./en"), tr: () => import("./tr") });

export function wordsOf({ speaker, occasion, line }: Remark): string {
  const lines = t[speaker][occasion] ?? [];
  return lines[line % lines.length];
}
