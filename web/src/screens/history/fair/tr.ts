import type en from "./en";

export default {
  title: "Dağıtım adil mi?",
  lead: "Sözümüze güvenmek zorunda değilsin.",
  leadMore: "Her oyundan sonra dağıtımı kendi cihazın denetler.",
  how: "Nasıl çalışır?",
  steps: [
    [
      "Sunucu gizli bir sayıyı mühürler",
      "Daha tek kart dağıtılmadan gizli bir sayı seçer ve sana o sayının parmak izini, yani mührünü gösterir. Bu mühre başka hiçbir sayı uymaz.",
    ],
    [
      "Desteyi sen kesersin",
      "Cihazın ancak bundan sonra rastgele bir kesim gönderir. Her kartın yerini gizli sayı ile kesimler birlikte belirler; kartları iki taraf da seçemez.",
    ],
    [
      "Mühür açılır",
      "Oyun bitince sunucu gizli sayıyı açıklar ve kaydı imzalar. Cihazın kartları yeniden dağıtır, her hamleyi yeniden oynar ve hepsini gördükleriyle karşılaştırır.",
    ],
  ],
  marks:
    "Küçük bir kalkan, oyunun bu sunucuda oynandığını gösterir: her şey tutmuş, kayıt da cihazının ilk oyundan beri sakladığı anahtarla imzalanmıştır. Tutmayan bir şey varsa, tam olarak ne olduğunu söyleyen kırmızı bir uyarı görürsün.",
  proves: "Neyi kanıtlar?",
  proven: [
    "Sunucu oyun sırasında kartları değiştirmedi; desteyi kestiysen onları seçmedi de.",
    "Her hamle ve skor kurallara uygun.",
    "Oynadığın cihazda denetlendiyse, kayıt gerçekten oynadığın oyun.",
    "Bilgisayar kartlarına bakmadı: yalnızca kendi kartlarıyla tıpatıp aynı hamleleri yapıyor. Cihazın her seviyeyi denetler. Yalnızca sunucu açıldıktan sonra kısa süre oynayan yedeğin hamleleri için aşağıdaki komut gerekir.",
  ],
  provesNot: "Neyi kanıtlamaz?",
  unproven: [
    "Kurallara uygun bir oyunu herkes uydurabilir; bu sunucunun imzasını taşımayan kaydın kaynağı belirsizdir. Sunucu da uydurup imzalayabilir; bunu yalnızca oyunu görmüş bir cihaz anlar.",
    "Sunucu herkesin kartlarını bilir. Bunları kimseye söylemediğini ya da desteyi kesen başka bir oyuncuyla anlaşmadığını kanıtlamanın yolu yok.",
    "Adlar ve saatler için sunucuya güvenmek gerekir. Bitmemiş bir oyun da denetlenemez.",
    "Bu uygulama da sunucudan gelir. İkisine de güvenmiyorsan kaydı başka bir yerde denetle.",
  ],
  uncut: "Günün eli ve meydan okumalar",
  uncutMore: [
    "Bunlarda desteyi kesmezsin, çünkü kesersen herkese başka kartlar gelir. Bu yüzden kartların seçilmediğini gösteren bir şey yoktur. Gerisi her zamanki gibi denetlenir: hiçbir kart değişmemiş, bilgisayar kartlarına bakmamıştır.",
    "Günün elinin mührü bir gün önceden yayımlanır ve herkes için aynıdır; sunucu sana özel kart dağıtamaz. Cihazın mührü o gün gördüyse oyununu ona göre denetler. Meydan okumada ise arkadaşının oynadığı, yani gördüğü kartlar gelir.",
    "Üyelik olmadığı için isteyen, başka bir oyuncu gibi girip günün kartlarına bakabilir. Bu yüzden sıralama yalnızca eğlence içindir; ad da ödül de yoktur.",
  ],
  offline: "Çevrimdışı oyunlar",
  offlineMore:
    "Sunucu yokken gizli sayıyı kendi cihazın seçer, deste de onda durur. Denetim, oyunun kurallara uyduğunu ve bilgisayarın kendi kartlarıyla oynadığını gösterir. Senin kartlara bakmadığını başkasına gösteremez; bu yüzden bu oyunlar çevrimdışı diye işaretlenir.",
  carried: "Cihaza alınan oyunlar",
  carriedMore:
    "“Bağlantı kopsa da oyna” açıksa sunucu, dağıtımdan sonra gizli sayıyı cihazına verir; cihazın da tünelde bilgisayarın hamlelerini kendisi hesaplar. Dağıtım her zamanki kadar adildir, sunucu da her hamleyi yeniden yapar. Ama kartlara bakmadığını başkasına gösteren bir şey yoktur; bu yüzden bu oyunlar cihaza alındı diye işaretlenir. Başka biriyle oynanan oyun asla cihaza alınmaz.",
  yourself: "Başka yerde denetle",
  yourselfMore:
    "Bir oyunun kaydını tekrar ekranından indir. Deste kurulu her bilgisayarda bu komut, dağıtımı ve bilgisayarın her hamlesini sunucu olmadan denetler:",
  format: "Kaydın biçimi herkese açık; istersen kendi denetleyicini de yazabilirsin.",
  schema: "Kaydın şeması",
  history: "Oyunların",
  open: "Kayıt aç",
} satisfies typeof en;
