import { strings } from "../../lib/i18n/strings";

async function turkish() {
  const [words, { loadSentences }] = await Promise.all([import("./tr"), import("./turkish")]);
  await loadSentences();
  return words;
}

export const t = strings({ en: () => import("./en"), tr: turkish });
