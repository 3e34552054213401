import type en from "./en";

export default {
  intro:
    "Karşında oturan ortağınla on iki yığın için çekişirsin. Ders iki dakika kadar sürer. Piles oyununun mucidi Fabio Pozzi’dir.",
  steps: [
    [
      "İlk kart rengini belirler.",
      "Kırmızı 9’a, sonra kırmızı 4’e dokun. Aynı renk hep üst üste konur.",
    ],
    [
      "Siyahı daha değerli kartla kapat.",
      "Kırmızı komşular altılını 8’e çıkarır, sekizliyi 6’ya indirir. Kapat.",
    ],
    ["Kırmızının altındaki siyahlar senin.", "Ortağın 9 puanlık siyah ası koydu. Onluyla kapat."],
    ["Yığınlar el değiştirir.", "Orada artık 13 siyah puan var. Kupa papazıyla geri al."],
    ["Ya da pas geç.", "Rastgele bir kartını verirsin; siyahsa size puan olur. Elinin çoğu siyah."],
    ["Son kart, karar senin.", "Kartı seç, yığınları karşılaştır, en iyisini al."],
  ],
  ahead: ["Siyah papaz: 4 puan.", "Herkesin on hamlesi var. Sonuncuya geçelim."],
  recap:
    "Oyun biterken karşı rengin kartlarının üstünde senin rengin olsun: as 9, papaz 4, kız 3, vale 2, diğerleri 1.",
} satisfies typeof en;
