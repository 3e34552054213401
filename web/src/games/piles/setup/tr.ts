import type en from "./en";

export default {
  cover: "Karşı rengi kapatma",
  byValue: "Değerle",
  byRank: "Sayıyla",
  byValueHint: "Komşular iki kartın da değerini değiştirir.",
  byRankHint: "Mucidinin kuralındaki gibi, kartın yalnızca kendi sayısıyla oynar.",
  alwaysFour: "Piles dört kişiyle oynanır. Ortağının ve iki rakibinin yerine bilgisayar oynar.",
  coverByRank: "Sayıyla kapatma",
} satisfies typeof en;
