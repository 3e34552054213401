import type en from "./en";

export default {
  intro:
    "Puan için yerdeki kartları toplarsın. Senin için dizdiğimiz bu el iki dakika kadar sürer.",
  steps: [
    ["Üsttekinin aynısını at.", "Aynı kart yerdekilerin hepsini alır. Maça yedilisini at."],
    ["Pişti!", "Tek kalan kartı aynısıyla almak 10 puandır. Dörtlüyü at."],
    ["Valeyi boşa harcama.", "Vale her şeyi alır ama yerde puan yok. Yediliyi at."],
    ["Şimdi tam sırası.", "Karo onlusu 3 puandır. Yerdekileri valeyle al."],
    ["Üstte ne bıraktığına dikkat et.", "As 1, sinek ikilisi 2 puandır. Sen beşliyi ver."],
    ["Kart say.", "Tek kart pişti olabilir. Ama üç yedili çıktı; seninki güvende."],
    ["Son alan sen ol.", "Son alan, kalanları da alır. Vale dursun, üçlüyü at."],
    ["Son sen al.", "Valeyi at. Kart fazlası 3 puan getirir."],
  ],
  ahead: ["Oyun bu kadar.", "Deste bitene dek böyle sürer."],
  recap: "Kart say, valeyi boşa harcama, üstte ne bıraktığına dikkat et ve son alan sen ol.",
} satisfies typeof en;
