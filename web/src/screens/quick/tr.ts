import type en from "./en";

export default {
  title: "Hızlı eşleşme",
  withPeople: "Biriyle oyna",
  waitingNow: (count) => (count ? `${count} kişi bekliyor` : "Bekleyen yok"),
  youWait: "Sıradasın",

  looking: (seats) => `${seats === 1 ? "Bir" : seats} oyuncu daha aranıyor`,
  others: (count) =>
    count ? `Senden başka ${count} kişi bekliyor.` : "Şu an senden başka bekleyen yok.",
  full: "Masa doldu. Kartlar karılıyor…",
  letDown: "Masaya gelmeyen oldu, arama sürüyor.",
  delay: (seconds) => `Son masalarına gelmediğin için en erken ${seconds} sn sonra eşleşeceksin.`,
  reconnecting: "Bağlantı yok. Yeniden deneniyor…",
  waited: "Geçen süre",
  agreed: "Bilgisayara razı",
  stay: "Aynı kişilerle günün ilk oyunu derecelidir. Bu sayfa ekranda olduğu sürece sırada kalırsın.",
  stop: "Beklemekten vazgeç",

  meanwhile: "Beklerken oyna",
  meanwhileHint: "Bilgisayara karşı bir oyun. Masa dolunca seni çağırırız.",
  seatComputer: "Bilgisayarı oturt",
  seatComputerHint: "Boş yerlere orta seviyede bilgisayar oturur, arama biter.",
  agree: "Boş yerlere bilgisayar otursun",
  agreeHint: "Orta seviyede oynar; ancak masadaki herkes isterse oturur.",
  willCall: "Masa dolunca seni çağıracağız.",
  stillLooking: (game) => `${game} masası beklemekten vazgeç`,

  ready: (game) => `${game} masan hazır`,
  waitsForYou: (names) => `${names} seni bekliyor. Açık oyunun varsa kaldığı yerde durur.`,
  timeToAnswer: "Yanıt için kalan süre",
  go: "Masaya geç",
  notNow: "Şimdi değil",
  missed: "Masaya yetişemedin, arama durduruldu.",
  onAClock: "Süreli bir oyunda olduğun için rakip arama durduruldu.",
  expired: "20 dakikadır gelen olmadı, arama durduruldu.",
  again: "Yeni rakip",

  showName: "Adımı yabancılara göster",
  generatedName: "Yoksa seni bir takma adla görürler.",
  seenAs: (name) => `Hızlı eşleşmede adın: ${name}`,
} satisfies typeof en;
