import type en from "./en";

export default {
  intro:
    "Puan için yerdeki kartları toplarsın. Senin için dizdiğimiz bu el iki dakika kadar sürer.",
  steps: [
    ["Üsttekinin aynısını at.", "Aynı kart yerdekilerin hepsini alır. Maça yediliyi at."],
    ["Pişti!", "Tek kalan kartı aynısıyla almak 10 puandır. Dörtlüyü at."],
    ["Valeyi değecek yere sakla.", "Vale her şeyi alır ama yerde puan yok. Yediliyi at."],
    ["Şimdi değer.", "Karo onlu 3 puandır. Yerdekileri valeyle al."],
    ["Üstte ne bıraktığına dikkat et.", "As 1, sinek ikili 2 puandır. Sen beşliyi ver."],
    ["Kart say.", "Tek kart pişti olabilir. Ama üç yedili çıktı; seninki güvende."],
    ["Son alış için kart tut.", "Son alan, kalanları da alır. Vale dursun, üçlüyü at."],
    ["Son sen al.", "Valeyi at. Kartı fazla olan taraf 3 puan kazanır."],
  ],
  ahead: ["Oyun bu kadar.", "Deste bitene dek böyle sürer."],
  recap:
    "Kart say, valeyi değecek yere sakla, üstte ne bıraktığına dikkat et ve son alış için kart tut.",
} satisfies typeof en;
