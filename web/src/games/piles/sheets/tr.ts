import type en from "./en";

export default {
  total: "Toplam",
  colour: "Renk",
  piles: "Alınan yığınlar",
  inCastle: "Kale puanı",
  fromSkips: "Pas puanı",
  forfeits: (team) => `Pasla elden çıkanlar: ${team}`,
  pile: (place) => `Yığın: ${place}`,
  value: (rank, plain, same, other, value) =>
    `Üstteki ${rank} ${value} ediyor: kendi değeri ${plain}, aynı renk komşulardan +${same}, karşı renktekilerden −${other}.`,
  worth: (points, colour) => `Şu an ${colour} takımda ve ${points} getiriyor.`,
  worthIfTaken: (points, colour) => `Yığını ${colour} takım alırsa: ${points}.`,
  scoring:
    "Takıma yalnızca karşı rengin kartları puan getirir: as 9, papaz 4, kız 3, vale 2, ötekiler 1.",
  skipTitle: "Pas geçilsin mi?",
  skipCost: "Elinden rastgele bir kart çıkar; kale olduğu gibi kalır.",
  skipUnclaimed:
    "Takımların rengi henüz belli değil. Çıkan kart karşı renkten olursa takımına puan getirir.",
  skipNothing: "Kartlarının hiçbiri puan getirmez: hepsi kendi renginden.",
  skipScores: (scoring, held, average) =>
    `Elindeki ${held} karttan ${scoring} tanesi takımına puan getirir. Ortalama kazanç: +${average}.`,
  lostSoFar: "Şimdiye dek çıkanlar",
  skip: "Pas geç",
} satisfies typeof en;
