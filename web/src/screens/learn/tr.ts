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
} satisfies typeof en;
