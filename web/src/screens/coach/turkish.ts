/** Every reason in Turkish, from its code and facts. */

import { sentences as piles } from "../../games/piles/coach/tr";
import { sentences as pisti } from "../../games/pisti/coach/tr";
import type { Facts, Sentences } from "../../table/turkishFacts";
import type { Reason } from "./types";

export const SENTENCES: Sentences = {
  searched: () => "Burada basit bir kural yok. Koç oyunu sonuna kadar denedi; en iyisi bu çıktı.",
  ...pisti,
  ...piles,
};

/** A newer server may know a reason that this release doesn't. English beats silence. */
export function inTurkish({ code, facts, text }: Reason): string {
  if (!Object.hasOwn(SENTENCES, code)) return text;
  const sentence = SENTENCES[code](facts as Facts);
  return sentence[0].toLocaleUpperCase("tr") + sentence.slice(1);
}
