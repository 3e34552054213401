import type en from "./en";

export default {
  away: "Çevrimdışısın.",
  awayText:
    "Bağlantı yokken bilgisayara karşı oyunlar, dersler ve geçmişin açık. Arkadaşlar ve incelemeler bekleyecek.",
  storage: {
    full: {
      title: "Bu cihazın depolama alanı dolu.",
      text: "Çevrimiçi oyun sürer. Yer açmazsan çevrimdışı oyunlar ve gönderilmemiş hamleler Deste kapanınca kaybolabilir.",
    },
    blocked: {
      title: "Bu tarayıcıda depolama engellenmiş.",
      text: "Çevrimiçi oyun sürer. Site verilerine izin vermezsen çevrimdışı oyunlar ve gönderilmemiş hamleler Deste kapanınca kaybolabilir.",
    },
    noSiteData: {
      title: "Bu tarayıcı Deste’nin site verilerini engelliyor.",
      text: "Oynayabilirsin ama sayfa yenilenir ya da kapanırsa oyuncunu ve yerini kaybedersin. Çerezlere ve site verilerine izin ver.",
    },
    unresponsive: {
      title: "Tarayıcının depolama alanı yanıt vermiyor.",
      text: "Oyun sürer. Düzelene kadar burada kayıtlı oyunlar görünmeyebilir; tarayıcıyı yeniden başlatmak çoğu zaman işe yarar.",
    },
    damaged: {
      title: "Bu tarayıcıdaki kayıtlar bozulmuş.",
      text: "Buraya kaydedilenlerin bir kısmı okunamıyor. Çevrimiçi oyun sürer, sunucudaki oyunların da güvende.",
    },
  },
  offline: {
    preparing: "Deste çevrimdışı çalışmaya hazırlanıyor.",
    ready: "Deste artık çevrimdışı da çalışır.",
    openPage: "Burada Deste yalnızca bu sayfa açık kaldıkça çevrimdışı çalışır.",
  },
  forgotten: "Sunucu bu cihazı artık tanımıyor.",
  forgottenText:
    "Burada kayıtlı oyunlar duruyor. Oyuncuna yeniden bağlan ya da yeni bir oyuncu olarak devam et.",
  haveKey: "Kod ya da anahtar gir",
  startAsNew: "Devam et",
  refused: (game) => `Sunucu çevrimdışı bir ${game} oyununu reddetti.`,
  refusedAt: (seq) => `Kaydı ${seq}. adımda kurallara uymuyor.`,
  refusedWhole: "Kaydı denetimden geçemedi.",
  staysHere: "Oyun bu cihazda kalacak.",
  diverged: "Bağlantısız oynadığın bir oyun farklı ilerlemiş.",
  divergedText: "Artık sunucudaki hâli geçerli. Nedenini görmek için oyunu aç.",
  seeGame: "Oyunu gör",
} satisfies typeof en;
