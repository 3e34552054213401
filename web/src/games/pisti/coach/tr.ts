/** The coach's reasons for Pişti in Turkish, by code. The server words the English. */

import { type Facts, name, rank, type Sentences } from "../../../table/turkishFacts";

const NUMBERS = ["hiç", "bir", "iki", "üç", "dört"];

const some = (many: number, of: string) => `${NUMBERS[many]} ${rank(of)}`;
const showing = (f: Facts) => (f.points ? `${f.points} puan görünüyor` : "görünen puan yok");
const unseen = (many: number, of: string) =>
  many ? `görmediğin ${some(many, of)} var` : `görmediğin ${rank(of)} kalmadı`;

function unmatchable(f: Facts): string {
  const gone = `${some(f.gone, f.rank)} çıktı${f.held > 1 ? ", kalanı sende" : ""}`;
  const jacks = f.jacks ? "" : " Başkasında vale de kalmadı.";
  return `${f.gone ? gone : `${rank(f.rank)} kartlarının dördü de sende`}; bunun eşi başka kimsede yok.${jacks}`;
}

export const sentences: Sentences = {
  pisti: (f) => `Yerde tek bir ${rank(f.rank)} var: pişti, ${f.points} puan.`,
  majority: (f) => `Yeri alınca kart sayın ${f.cards} olur; kart fazlasının 3 puanı kesinleşir.`,
  match: (f) => `Üstteki ${rank(f.rank)} ile eşleşir ve ${f.cards} kart alır; ${showing(f)}.`,
  jack_takes: (f) => `Vale yeri alır: ${f.cards} kart; ${showing(f)}.`,
  last_card: () => "Elindeki tek kart bu.",
  only_jacks: () => "Elinde valeden başka kart yok.",
  saves_jack: (f) => `Valen sonraya kalır; şu an yerde ${f.cards} kart var, ${showing(f)}.`,
  jack_for_last: () => "Valen elin sonuna kalır; yerde kalanlar son alanın olur.",
  unmatchable,
  twins: (f) =>
    `Elinde ${some(f.held, f.rank)} var; dışarıda en çok ${NUMBERS[f.unseen]} eşi olabilir.`,
  hardest_to_match: (f) =>
    `Görmediğin yalnızca ${some(f.unseen, f.rank)} var. Vale dışında, eşi daha zor çıkacak kartın yok.`,
  keeps_safe_card: (f) =>
    `${name(f.card)} elinde kalır. Yer boşalınca onu atarsan rakibin pişti yapması ${f.unseen ? "zor" : "imkânsız"}: ${unseen(f.unseen, f.card)}.`,
  keeps_points: (f) => `Yere puan bırakmaz; ${f.points} puanlık ${name(f.card)} elinde kalır.`,
  all_alike: () =>
    "Vale dışında hangi kartı atsan eşinin çıkma ihtimali aynı. Koç eli sonuna kadar denedi; en iyisi bu çıktı.",
  missed_pisti: (f) =>
    `Piştiyi kaçırır: yerde tek bir ${rank(f.rank)} vardı, eşi de sendeydi (${f.points} puan).`,
  wasted_jack: () => "Boş yere atılan vale hiçbir şey almaz.",
  spent_jack: (f) => `Valeyi ${f.cards} kart için harcar; ${showing(f)}.`,
  leaves_pile: (f) => `Alabileceğin ${f.cards} kartı yerde bırakır; ${showing(f)}.`,
  open_to_pisti: (f) => `Yerde tek kalır, piştiye açıktır: ${unseen(f.unseen, f.rank)}.`,
  feeds: (f) => `${name(f.card)} yere ${f.points} puan ekler; yeri kim alırsa onun olur.`,
  matchable: (f) => `Eşi çıkabilir: ${unseen(f.unseen, f.rank)}.`,
};
