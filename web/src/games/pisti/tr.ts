import table, { did } from "../../table/tr";
import type en from "./en";

export default {
  ...table,
  dealStarted: (deal, top) => `${deal}. el ${top} ile açıldı.`,
  buried: (cards) => `Alta konanlar: ${cards}.`,
  took: (who, cards) => `${did(who, `${cards} kart aldı`)}.`,
  pisti: (bonus) => `Pişti! ${bonus} puan.`,
  underneath: (cards) => `Kapalı kartlar: ${cards}.`,
  swept: (team, cards) => `Yerde kalan ${cards} kartı alan: ${team}.`,
  pile: "Yerde",
  emptyPile: "Yer boş",
  takes: "yerdekileri alır",
  stock: "Deste",
  lastTake: "Son alan",
  faceDown: "Kapalılar",
  ranksSeen: "Çıkan kartlar",
  thisDeal: "Bu el",
  match: (deal, target) => `${deal}. el · hedef ${target}`,
  tagline: "Aynısını at, yerdekileri topla.",
  to: (points) => `${points} puan`,
} satisfies typeof en;
