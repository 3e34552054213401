import piles from "../../games/piles/lesson/tr";
import pisti from "../../games/pisti/lesson/tr";
import type en from "./en";

export default {
  title: (game) => `${game} öğren`,
  start: "Başla",
  leave: "Dersten çık",
  rules: "Kuralları oku",
  step: (now, of) => `Adım ${now}/${of}`,
  barred: "Şimdilik işaretli hamleyi yap.",
  jump: "İleri sar",
  jumpFirst: "Devam etmek için “İleri sar”a dokun.",
  done: "Hazırsın",
  play: "Gerçek bir oyun oyna",
  pisti,
  piles,
} satisfies typeof en;
