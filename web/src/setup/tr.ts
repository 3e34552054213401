import type en from "./en";

export default {
  level: "Bilgisayarın seviyesi",
  levelHints: {
    easy: "Keyfine oynar, hata da yapar.",
    medium: "Oyunu bilen, sağlam bir rakip.",
    hard: "Her kartı aklında tutar, ilerisini düşünür.",
    expert: "En güçlüsü. Yine de elini asla görmez.",
  },
  players: "Oyuncular",
  two: "İki kişi",
  four: "Dört kişi, eşli",
  length: "Oyun uzunluğu",
  oneDeal: "Tek el",
  toPoints: (points) => `${points} puan`,
  oneDealHint: "Deste bir kez biter: birkaç dakika.",
  matchHint: (points) => `Bir taraf ${points} puana ulaşana kadar yeni el dağıtılır.`,
  lastCard: "Son kartla pişti",
  lastCardHint: "Çoğu masada son kartla pişti sayılmaz.",
  buryJack: "Açılan vale alta girsin",
  buryJackHint: "Dağıtırken yere vale açılırsa en alta konur.",
  cover: "Karşı rengi kapatma",
  byValue: "Değerle",
  byRank: "Sayıyla",
  byValueHint: "Komşular iki kartın da değerini değiştirir.",
  byRankHint: "Mucidinin kuralındaki gibi, kartın yalnızca kendi sayısıyla oynar.",
} satisfies typeof en;
