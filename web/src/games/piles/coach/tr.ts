/** The coach's reasons for Piles in Turkish, by code. The server words the English. */

import words from "../../../table/tr";
import { type Facts, name, type Sentences } from "../../../table/turkishFacts";

const hue = (f: Facts) => words.colours[f.colour];
const values = (f: Facts) =>
  f.before === f.after ? `(değeri yine ${f.after})` : `(değeri ${f.before} iken ${f.after} olur)`;
const threats = (f: Facts) =>
  f.threats
    ? `Şu durumda, görmediğin ${hue(f)} kartlardan ${f.threats} tanesi onu kapatabilir.`
    : `Şu durumda, görmediğin hiçbir ${hue(f)} kart onu kapatamaz.`;
const takes = (f: Facts) =>
  `Üstünde ${name(f.top)} olan yığını alır: skor ${f.swing} puan lehine döner.`;

function share(f: Facts): string {
  if (f.held < f.hand) return `${f.hand} kartından ${f.held} tanesi ${hue(f)}`;
  return `${f.hand > 1 ? "bütün kartların" : "son kartın"} ${hue(f)}`;
}

export const sentences: Sentences = {
  claims: (f) =>
    `Takımının rengi ${hue(f)} olur; ${share(f)}. Kendi rengin yığın alır, karşı renk pas geçince puan getirir.`,
  captures: (f) => `${takes(f)} ${threats(f)}`,
  last_word: (f) => `${takes(f)} Rakibin başka hamlesi de kalmadı.`,
  holds: (f) => `Rakibin daha zor geri alacağı bir yığını alır. ${threats(f)}`,
  supports: (f) =>
    `Bu yığın sana geçince, yanındaki ${f.piles > 1 ? `${f.piles} yığınının değeri ikişer` : "yığınının değeri 2"} artar.`,
  guards: (f) => `Üstünde ${name(f.top)} olan yığınını güçlendirir ${values(f)}. ${threats(f)}`,
  keeps_high_card: (f) => `Daha küçük bir kart harcar; ${name(f.card)} elinde kalır.`,
  sheds: (f) =>
    `${hue(f)} kart pas geçince puan getirmez; onu şimdi oynarsan sonraki pasların daha kazançlı olur.`,
  plants: (f) =>
    `O yığına ${f.points} puan ekler ${values(f)}. Kale böyle kalırsa elindeki ${name(f.card)} ile o yığını alabilirsin.`,
  lowers: (f) =>
    `Üstünde ${name(f.top)} olan rakip yığınını zayıflatır ${values(f)}; almanız kolaylaşır.`,
  skip_unclaimed: () => "Renkler henüz belli değil. Pas, bu seçimi sonraya bırakır.",
  skip_scores: (f) =>
    `Pas geçince çıkan ${hue(f)} kart sana puan yazar; ${share(f)} (${f.held > 1 ? "toplam " : ""}${f.points} puan).`,
  nothing_to_take: () => "Hiçbir kartın rakipten yığın alamıyor.",
  skip_waits: (f) => `Pas geçince kaleye rakibin kazanabileceği ${hue(f)} bir kart koymazsın.`,
  poor_skip: (f) => `Pas geçince çıkan ${hue(f)} kart puan getirmez; ${share(f)}.`,
  gives_pile: (f) =>
    `Üstünde ${name(f.top)} olan yığınını rakibe verir: skor ${f.swing} puan aleyhine döner.`,
  spends_points: (f) =>
    `${name(f.card)} pasla elden çıksa sana ${f.points} puan yazardı. Kalede ise ancak o yığını alırsanız sayılır.`,
  wastes_points: (f) =>
    `${name(f.card)} pasla elden çıksa sana ${f.points} puan yazardı. Kalede boşa gider: o yığını alacak hamleniz kalmadı.`,
  weakens: (f) => `Üstünde ${name(f.top)} olan yığınını zayıflatır ${values(f)}.`,
  exposed: (f) => `Görmediğin ${hue(f)} kartlardan ${f.threats} tanesi onu kapatabilir.`,
};
