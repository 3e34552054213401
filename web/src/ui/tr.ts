import type en from "./en";

export default {
  levels: { easy: "Kolay", medium: "Orta", hard: "Zor", expert: "Usta" },
  formerPlayer: "Eski bir oyuncu",
  nameless: "İsimsiz",
  back: "Geri",
  close: "Kapat",
  cancel: "Vazgeç",
  home: "Ana sayfa",
  retry: "Yeniden dene",
  loading: "Yükleniyor…",
  unreachable: "Sunucuya ulaşılamıyor. Bağlantını kontrol et.",
  shuffling: "Kartlar karılıyor…",
  notFound: "Sayfa bulunamadı",
  notFoundText: "Bu kart destede yok. Adresi kontrol et.",
} satisfies typeof en;
