import type en from "./en";

export default {
  total: "Toplam",
  aces: "Aslar",
  jacks: "Valeler",
  twoOfClubs: "Sinek ikilisi",
  tenOfDiamonds: "Karo onlusu",
  majority: "Kart fazlası",
  pistis: "Pişti puanı",
  thisDeal: "Bu el",
  match: (target) => `Maç (${target})`,
} satisfies typeof en;
