import type en from "./en";

export default {
  meanwhile: "Çevrimdışı oyun aç",
  callYou: "Bağlantı gelince seni bu oyuna geri çağırırız.",
  backAgain: "Bağlantı geldi. Diğer oyununa devam edebilirsin.",
  goBack: "O oyuna dön",
  playingOn: "Bağlantı yok. Oynamaya devam et; hamlelerin gönderilecek.",
  notCarried: "Bağlantı koparsa bu oyun bekleyecek.",
  diverged: "Bu oyun farklı ilerlemiş",
  causes: {
    elsewhere: "Oyun başka bir cihazdan da sürdürülmüş; o hamleler sunucuya daha önce ulaştı.",
    server:
      "Sunucudaki oyun, bu cihazın bağlantısızken hesapladığından farklı. Bunun olmaması gerekirdi: kanıtı sunucuyu işleten kişiye göster.",
  },
  follows:
    "Geçerli olan sunucudaki oyundur; masada artık o var. Bu cihaz kendi oyununu kanıt olarak sakladı.",
  saveEvidence: "Kanıtı kaydet",
  goOn: "Devam et",
} satisfies typeof en;
