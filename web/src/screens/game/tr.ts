import type en from "./en";

export default {
  menu: "Menü",
  moves: "Hamleler",
  away: "Bağlantı yok. Oyun güvende; bağlantı gelince sürer.",
  kept: "Bağlantı yok. Hamlen saklandı, gönderilecek.",
  resigning: "Bağlantı yok. Çekilme isteğin gönderilecek.",
  unsavedMove: "Hamlen kaydedilemiyor. Gönderilene kadar bu sayfayı kapatma.",
  unsavedGame: "Bu oyun kaydedilemiyor. Sayfayı kapatırsan kaybolur.",
  connecting: "Yeniden bağlanıyor…",
  hint: "İpucu",
  result: "Sonuç",
} satisfies typeof en;
