import table, { did } from "../../table/tr";
import type en from "./en";

export default {
  ...table,
  place: (row, column) => `${row}. sıra, ${column}. sütun`,
  built: "Kale dizildi.",
  skipped: (who, card) => `${did(who, "pas geçti")}; ${card ?? "bir kart"} elden çıktı.`,
  lostBySkip: (card) => `Giden kartın: ${card}`,
  castle: "Kale",
  counts: (value) => `değeri ${value}`,
  pickCard: "Bir kart seç",
  pickFirst: "İlk kart rengini belirler",
  pickPile: "Şimdi bir yığın seç",
  nowhere: "Bu kart hiçbir yığına konamaz",
  open: "buraya konabilir",
  closed: "buraya konamaz",
  preview: (rank, value) => `Elindeki ${rank} burada ${value} eder.`,
  claims: (colour) => `Rengin ${colour} olur.`,
  neighbours: (changes) => `Komşular: ${changes}.`,
  noChange: "Skor değişmez",
  again: "Oynamak için yeniden bas.",
  refused: (rank, value, top, topValue) =>
    `Elindeki ${rank} burada ${value} eder; yerdeki ${top} ${topValue} ediyor.`,
  play: "Oyna",
  skip: "Pas",
  skips: (many) => `${many} pas`,
  tagline: "Ortağınla kaleyi ele geçir.",
} satisfies typeof en;
