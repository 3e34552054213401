import type en from "./en";

export default {
  level: "Bilgisayarın seviyesi",
  levelHints: {
    easy: "Keyfine oynar, hata da yapar.",
    medium: "Oyunu bilen, sağlam bir rakip.",
    hard: "Her kartı aklında tutar, ilerisini düşünür.",
    expert: "En güçlüsü. Yine de elini asla görmez.",
  },
  players: "Oyuncular",
  two: "İki kişi",
  four: "Dört kişi, eşli",
  newGame: (game) => `Yeni ${game} oyunu`,
  deal: "Dağıt",
  withFriends: "Arkadaşlarınla oyna",
  readRules: "Kuralları oku",
  slow: "Sunucunun yanıtı gecikiyor.",
  playOffline: "Çevrimdışı oyna",
  offlineOffer:
    "İstersen bu cihazda oynayabilirsin. Oyun sonradan sunucuya gönderilir ve serine sayılır.",
  noSearch: "Bu cihaz şu an Zor ve Usta seviyelerini çalıştıramıyor.",
  playMedium: "Orta seviyede çevrimdışı oyna",
  rated: "Dereceli oyun",
  ratedHint: "Standart kurallarla, çevrimiçi ve ipucusuz. Bir gün oynamazsan kaybedersin.",
  offlineUnrated: "Dereceni ise etkilemez.",
  carry: "Bağlantı kopsa da oyna",
  carryHint: "Bütün kartlar bu cihazda da tutulur, oyun tünelde kesilmez. Geçmişinde belirtilir.",
  carryLater: "Bağlantı gelince başlar. Sonra bütün kartlar bu cihazda da tutulur.",
  offlineMissing: "Çevrimdışı oyun henüz bu cihaza inmedi. İlk seferde bağlantı gerekiyor.",
} satisfies typeof en;
