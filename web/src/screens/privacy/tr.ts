import type en from "./en";

export default {
  title: "Gizlilik",
  hint: "Hakkında neler saklanıyor?",
  lead: "Deste’de üyelik, reklam ya da takip yok.",
  stored: "Sunucuda saklananlar",
  storedPoints: [
    "Adın ve hamle hamle oyunların. Bunları masandakiler ve oyunun bağlantısını alanlar görür.",
    "Kimleri engellediğin ve adını yabancılara gösterip göstermediğin.",
    "Cihazların: tarayıcının ve sistemin türü, her birinin ne zaman bağlandığı.",
    "Cihazlarını ve kurtarma anahtarını tanımak için gereken bilgiler.",
    "Bildirimleri açarsan onların gönderileceği adres.",
    "Kötüye kullanımı önlemek için, ziyaretinden sonra en çok bir saat boyunca ağ adresin.",
  ],
  onDevice:
    "Sunucuyu işleten kişi bunların hepsini okuyabilir. Bu cihazda ise oturumunu açık tutan bir çerez, ayarların ve oyunlarının bir kopyası durur.",
  leaving: "Ayrılmak istersen",
  leavingText:
    "“Beni unut” adını, cihazlarını ve anahtarlarını hemen kaldırır; bunlar sunucunun diskinden de genellikle bir dakika içinde silinir. Oyunlarındaki hamleler, adın olmadan kalır.",
  beyondReach: "Daha önce alınmış yedekler ve başka cihazlara kaydedilmiş oyunlar silinemez.",
  host: "Bu sunucuyu kim işletiyor?",
  devices: "Cihazların",
  forget: "Beni unut",
  forgetHint: "Oyuncunu kalıcı olarak sil",
  ask: "Oyuncun silinsin mi?",
  effects: [
    "Adın, anahtarların, geçmişin ve serilerin silinir; bütün cihazlarında oturum kapanır.",
    "Süren oyunlarından çekilmiş sayılırsın.",
    "Başkalarının oyunları onlarda kalır; adının yerinde “Eski bir oyuncu” yazar.",
  ],
  final: "Bunun geri dönüşü yok.",
  download: "Önce oyunlarımı indir",
  erase: "Kalıcı olarak sil",
  erased: "Bilgilerin silindi",
  erasedText: "Oyuncun silindi, bu cihaz da temizlendi. Ne zaman istersen yine bekleriz.",
} satisfies typeof en;
