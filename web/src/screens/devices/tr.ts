import type en from "./en";

export default {
  title: "Cihazlar ve yedek",
  intro: "Hesap yok: oyunlarının anahtarı bu cihazda duruyor.",
  playingAs: (name) => `${name} adıyla oynuyorsun.`,
  yourDevices: "Cihazların",
  thisDevice: "Bu cihaz",
  unlabelled: (number) => `${number}. cihaz`,
  linkedOn: (date) => `Eklendi: ${date}`,
  notSignedIn: "Bu cihazda oturum açık değil.",
  signOut: "Çıkış yap",
  signedOut: "Çıkış yapıldı.",
  askSignOut: (label) => `${label}: çıkış yapılsın mı?`,
  signOutOthers: "Diğer hepsinden çık",
  askSignOutOthers: "Diğer bütün cihazlardan çıkılsın mı?",
  signOutText: (count) =>
    `${count === 1 ? "O cihaz" : "O cihazlar"} artık senin adına oynayamaz, oyunlarını göremez, bildirimlerini alamaz. Sunucudaki hiçbir oyunun kaybolmaz.`,
  endsKey:
    "Kurtarma anahtarın orada oluşturulduğu ya da kullanıldığı için o da geçersiz olur. Ardından yenisini oluştur.",
  signOutHere: "Bu cihazdan çık",
  askSignOutHere: "Bu cihazdan çıkılsın mı?",
  signOutHereText: "Başkası da kullanabilsin diye oyunların bu cihazdan kaldırılır.",
  wayBack: "Geri dönmek için kurtarma anahtarını ya da başka bir cihazından aldığın kodu gir.",
  losesPlayer:
    "Bu senin tek cihazın ve kurtarma anahtarın yok. Oyunlarını ve serilerini temelli kaybedersin. Önce bir anahtar oluştur.",
  losesGames: (games) => `${games} oyun yalnızca bu cihazda duruyor; çıkarsan kaybolur.`,
  losesMoves:
    "Bağlantısızken yaptığın hamleler hâlâ gönderiliyor; çıkarsan kaybolur. Birazdan yeniden dene.",
  signOutAnyway: "Yine de çık",
  recovered: "Cihazını mı kaybettin?",
  recoveredText: (others) =>
    `${others === 1 ? "Bir" : others} cihazda daha oturumun açık. Cihazı eline geçiren kartlarını görebilir, anahtarını değiştirebilir.`,
  keepOthers: "Açık kalsın",
  otherLinked: "Diğer cihaz bağlandı.",
  linkOther: "Başka bir cihaz bağla",
  linkOtherText:
    "İki cihazdaki oyunların ve serilerin birleşir. Çevrimdışı bir oyun, bitene kadar başladığı cihazda kalır.",
  showCode: "Kod göster",
  scan: "Bunu diğer cihazla okut ya da kodu orada Ayarlar’daki Cihazlar ve yedek bölümüne yaz.",
  qr: "Cihaz bağlayan karekod",
  worksFor: (time) => `Tek kullanımlık. Kalan süre: ${time}`,
  expired: "Bu kodun süresi doldu.",
  newCode: "Yeni kod al",
  enterCode: "Kodun ya da anahtarın mı var?",
  ratingStays:
    "Bu cihazdaki derecen ise kaybolur. Korumak için kodu burada oluşturup diğer cihaza gir.",
  enterCodeText:
    "Bu cihazda da o oyuncu olarak oynarsın. İki cihazdaki oyunlar da korunur; çevrimdışı bir oyun diğer cihazda ancak bitince görünür.",
  code: "Bağlantı kodu ya da kurtarma anahtarı",
  codeEmpty: "Önce kodu yaz.",
  link: "Bu cihazı bağla",
  linked: (name) => `Bağlandı. Artık ${name} adıyla oynuyorsun.`,
  scanned: "Bu cihaz bağlansın mı?",
  scannedText:
    "Yalnızca kod kendi cihazından geliyorsa devam et. Kodu oluşturan kişi, elindeki kartlar dâhil bütün oyunlarına ortak olur.",
  recovery: "Kurtarma anahtarı",
  recoveryText: "Telefonunu kaybedersen bu anahtar oyunlarını başka bir cihaza geri getirir.",
  hasKey: "Bir anahtarın var. Yenisini oluşturursan eskisi geçersiz olur.",
  makeKey: "Anahtar oluştur",
  replaceKey: "Yeni anahtar oluştur",
  replace: "Anahtarın değişsin mi?",
  keepKey:
    "Yalnızca şimdi gösteriliyor. Bu telefonun dışında, güvenli bir yerde sakla: anahtarı bilen senin yerine oynayabilir.",
  copy: "Kopyala",
  copied: "Kopyalandı.",
  notCopied: "Kopyalanamadı. Seçip elle kopyala.",
  save: "Dosyaya kaydet",
  keyFile: (key, address) => `Deste kurtarma anahtarı: ${key}\nGirileceği adres: ${address}\n`,
  download: "Oyunların",
  downloadText: "Bitmiş bütün oyunların tek dosyada: hamle hamle ve dağıtımın kanıtıyla birlikte.",
  downloadAll: "Bütün oyunlarımı indir",
  saved: (games) => `${games} oyun indirildi.`,
  savedFromDevice: (games) =>
    `Sunucuya ulaşılamadığı için dosyada yalnızca bu cihazdaki ${games} oyun var.`,
} satisfies typeof en;
