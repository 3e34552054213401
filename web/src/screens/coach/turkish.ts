/** Every reason in Turkish, from its code and facts. */

import { GAMES } from "../../games/registry";
import type { Facts, Sentences } from "../../table/turkishFacts";
import type { Reason } from "./types";

export const SENTENCES: Sentences = {
  searched: () => "Burada basit bir kural yok. Koç oyunu sonuna kadar denedi; en iyisi bu çıktı.",
};

/** Adds each game's sentences to `SENTENCES`. */
export async function loadSentences(): Promise<void> {
  const games = await Promise.all(GAMES.map((game) => game.loadReasons()));
  Object.assign(SENTENCES, ...games.map((game) => game.sentences));
}

/** A newer server may know a reason that this release doesn't, which is shown in English. */
export function inTurkish({ code, facts, text }: Reason): string {
  if (!Object.hasOwn(SENTENCES, code)) return text;
  const sentence = SENTENCES[code](facts as Facts);
  return sentence[0].toLocaleUpperCase("tr") + sentence.slice(1);
}
