import type en from "./en";

export default {
  oneDeal: "Tek el",
  toPoints: (points) => `${points} puan`,
  length: "Oyun uzunluğu",
  oneDealHint: "Deste bitince oyun da biter; birkaç dakika sürer.",
  matchHint: (points) => `Bir taraf ${points} puana ulaşana kadar yeni el dağıtılır.`,
  lastCard: "Son kartla pişti",
  lastCardHint: "Çoğu masada son kartla pişti sayılmaz.",
  buryJack: "Açılan vale alta girsin",
  buryJackHint: "Dağıtırken yere vale açılırsa en alta konur.",
  noLastPisti: "Son kartla pişti yok",
  jackBuried: "Açılan vale alta",
} satisfies typeof en;
