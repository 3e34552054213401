/** Every reason in Turkish, from its code and facts. Sentences avoid suffixes on numbers. */

import { RANKS, SUITS } from "../rules/cards";
import type { Card, Colour } from "../rules/types";
import words from "../table/tr";
import type { Reason } from "./types";

type Counts = "after" | "before" | "cards" | "gone" | "hand" | "held" | "jacks" | "piles";
type Facts = Record<Counts | "points" | "swing" | "threats" | "unseen", number> & {
  rank: string;
  card: Card;
  top: Card;
  colour: Colour;
};

const NUMBERS = ["hiç", "bir", "iki", "üç", "dört"];

const rank = (of: string) => words.ranks[RANKS.indexOf(of[0])];
const name = (card: Card) => words.card(RANKS.indexOf(card[0]), SUITS.indexOf(card[1]));
const hue = (f: Facts) => words.colours[f.colour];
const some = (many: number, of: string) => `${NUMBERS[many]} ${rank(of)}`;
const showing = (f: Facts) => (f.points ? `${f.points} puan görünüyor` : "görünen puan yok");
const unseen = (many: number, of: string) =>
  many ? `görmediğin ${some(many, of)} var` : `görmediğin ${rank(of)} kalmadı`;
const values = (f: Facts) => `(değeri ${f.before} iken ${f.after} olur)`;
const threats = (f: Facts) =>
  f.threats
    ? `Şu durumda, görmediğin ${hue(f)} kartlardan ${f.threats} tanesi onu kapatabilir.`
    : `Şu durumda, görmediğin hiçbir ${hue(f)} kart onu kapatamaz.`;
const takes = (f: Facts) => `Üstünde ${name(f.top)} olan yığını alır: ${f.swing} puanlık fark.`;

function share(f: Facts): string {
  if (f.held < f.hand) return `${f.hand} kartından ${f.held} tanesi ${hue(f)}`;
  return `${f.hand > 1 ? "bütün kartların" : "son kartın"} ${hue(f)}`;
}

function unmatchable(f: Facts): string {
  const gone = `${some(f.gone, f.rank)} çıktı${f.held > 1 ? ", kalanı sende" : ""}`;
  const jacks = f.jacks ? "" : " Kimsede vale de kalmadı.";
  return `${f.gone ? gone : `${rank(f.rank)} kartlarının dördü de sende`}; bunun eşi başka kimsede yok.${jacks}`;
}

export const SENTENCES: Record<string, (facts: Facts) => string> = {
  searched: () => "Burada basit bir kural yok. Koç oyunu sonuna kadar denedi; en iyisi bu çıktı.",

  pisti: (f) => `Yerde tek bir ${rank(f.rank)} var: pişti, ${f.points} puan.`,
  majority: (f) => `Yeri alınca kart sayın ${f.cards} olur; çok kartın 3 puanı kesinleşir.`,
  match: (f) => `Üstteki ${rank(f.rank)} ile eşleşir ve ${f.cards} kart alır; ${showing(f)}.`,
  jack_takes: (f) => `Vale yeri alır: ${f.cards} kart; ${showing(f)}.`,
  last_card: () => "Elindeki tek kart bu.",
  only_jacks: () => "Elinde valeden başka kart yok.",
  saves_jack: (f) => `Yerde ${f.cards} kart var, ${showing(f)}. Valen sonraya kalır.`,
  jack_for_last: () => "Valen elin sonuna kalır; yerde kalanlar son alanın olur.",
  unmatchable,
  twins: (f) =>
    `Elinde ${some(f.held, f.rank)} var; dışarıda en çok ${NUMBERS[f.unseen]} eşi olabilir.`,
  hardest_to_match: (f) =>
    `Görmediğin yalnızca ${some(f.unseen, f.rank)} var. Vale dışında, eşi daha zor çıkacak kartın yok.`,
  keeps_safe_card: (f) =>
    `${name(f.card)}, pişti tehlikesi olan boş yer için elinde kalır: ${unseen(f.unseen, f.card)}.`,
  keeps_points: (f) => `Yere puan bırakmaz; ${f.points} puanlık ${name(f.card)} elinde kalır.`,
  all_alike: () =>
    "Vale dışındaki kartlarının eşi aynı kolaylıkla çıkar. Koç eli sonuna kadar denedi; en iyisi bu çıktı.",
  wasted_jack: () => "Boş yere atılan vale hiçbir şey almaz.",
  spent_jack: (f) => `Valeyi ${f.cards} kart için harcar; ${showing(f)}.`,
  leaves_pile: (f) => `Alabileceğin ${f.cards} kartı yerde bırakır; ${showing(f)}.`,
  open_to_pisti: (f) => `Yerde tek kalır, piştiye açıktır: ${unseen(f.unseen, f.rank)}.`,
  feeds: (f) => `${name(f.card)} yere ${f.points} puan ekler; yeri kim alırsa onun olur.`,
  matchable: (f) => `Eşi çıkabilir: ${unseen(f.unseen, f.rank)}.`,

  claims: (f) =>
    `Takımının rengi ${hue(f)} olur; ${share(f)}. Kendi rengin yığın alır, öteki renk pas geçince puan getirir.`,
  captures: (f) => `${takes(f)} ${threats(f)}`,
  last_word: (f) => `${takes(f)} Rakibin başka hamlesi de kalmadı.`,
  holds: (f) => `Bir yığın alır. ${threats(f)}`,
  supports: (f) => `Bu yığın sana geçince, yanındaki ${f.piles} yığınının değeri 2 artar.`,
  guards: (f) => `Üstünde ${name(f.top)} olan yığınını güçlendirir ${values(f)}. ${threats(f)}`,
  keeps_high_card: (f) => `Daha küçük bir kart harcar; ${name(f.card)} elinde kalır.`,
  sheds: (f) => `${hue(f)} kart pasta puan getirmez; o elinden çıkınca pasın değeri artar.`,
  plants: (f) =>
    `O yığına ${f.points} puan ekler ${values(f)}. Şu durumda elindeki ${name(f.card)} sonra onu alabilir.`,
  lowers: (f) =>
    `Üstünde ${name(f.top)} olan rakip yığınını zayıflatır ${values(f)}; almanız kolaylaşır.`,
  skip_unclaimed: () => "Renkler henüz belli değil. Pas, bu seçimi başkasına bırakır.",
  skip_scores: (f) =>
    `Pasta giden ${hue(f)} kart sana puan yazar; ${share(f)} (${f.held > 1 ? "toplam " : ""}${f.points} puan).`,
  nothing_to_take: () => "Hiçbir kartın rakipten yığın alamıyor.",
  skip_waits: (f) => `Pas geçince kaleye rakibin kazanabileceği ${hue(f)} bir kart koymazsın.`,
  poor_skip: (f) => `Pasta giden ${hue(f)} kart puan getirmez; ${share(f)}.`,
  gives_pile: (f) => `Üstünde ${name(f.top)} olan yığınını rakibe verir: ${f.swing} puanlık fark.`,
  spends_points: (f) =>
    `${name(f.card)} pasta gitse sana ${f.points} puan yazardı. Kalede ise ancak o yığını alırsanız sayılır.`,
  weakens: (f) => `Üstünde ${name(f.top)} olan yığınını zayıflatır ${values(f)}.`,
  exposed: (f) => `Görmediğin ${hue(f)} kartlardan ${f.threats} tanesi onu kapatabilir.`,
};

/** A newer server may know a reason that this release doesn't. English beats silence. */
export function inTurkish({ code, facts, text }: Reason): string {
  if (!Object.hasOwn(SENTENCES, code)) return text;
  const sentence = SENTENCES[code](facts as Facts);
  return sentence[0].toLocaleUpperCase("tr") + sentence.slice(1);
}
