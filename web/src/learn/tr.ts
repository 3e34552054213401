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
  pisti: {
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
  },
  piles: {
    intro:
      "Karşında oturan ortağınla on iki yığın için çekişirsin. Ders iki dakika kadar sürer. Piles oyununun mucidi Fabio Pozzi’dir.",
    steps: [
      [
        "İlk kart rengini belirler.",
        "Kırmızı 9’a, sonra kırmızı 4’e dokun. Aynı renk hep üst üste konur.",
      ],
      [
        "Siyahı kapatmak için onu geç.",
        "Kırmızı komşularla senin 6’n 8, onların 8’i 6 eder. Kapat.",
      ],
      ["Kırmızının altındaki siyahlar senin.", "Ortağın 9 puanlık siyah ası koydu. Onluyla kapat."],
      ["Yığınlar el değiştirir.", "Orada artık 13 siyah puan var. Papazınla geri al."],
      [
        "Ya da pas geç.",
        "Rastgele bir kartın takımına gider, siyahsa puan olur. Elinin çoğu siyah.",
      ],
      ["Son kart, karar senin.", "Kartı seç, yığınları karşılaştır, en iyisini al."],
    ],
    ahead: ["Siyah papaz: 4 puan.", "Herkesin on hamlesi var. Sonuncuya geçelim."],
    recap:
      "Oyun biterken karşı rengin kartlarının üstünde senin rengin olsun: as 9, papaz 4, kız 3, vale 2, diğerleri 1.",
  },
} satisfies typeof en;
