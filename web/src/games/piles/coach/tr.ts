/** The coach's reasons for Piles in Turkish, by code. The server words the English. */

import words from "../../../table/tr";
import { type Facts, name, type Sentences } from "../../../table/turkishFacts";

const hue = (f: Facts) => words.colours[f.colour];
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

export const sentences: Sentences = {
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
