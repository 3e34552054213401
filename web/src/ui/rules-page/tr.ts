import type en from "./en";

export default {
  title: (game) => `${game} kuralları`,
  tutorial: "Oynayarak öğren",
  play: "Oyna",
  backToGame: "Oyuna dön",
  points: (count) => `${count} puan`,
  each: (count) => `tanesi ${count}`,
  tableRules: "Masa kuralları",
} satisfies typeof en;
