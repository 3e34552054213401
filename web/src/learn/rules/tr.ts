import type en from "./en";

export default {
  title: (game) => `${game} kuralları`,
  tutorial: "Oynayarak öğren",
  play: "Oyna",
  points: (count) => `${count} puan`,
  each: (count) => `tanesi ${count}`,
  tableRules: "Masa kuralları",
  pisti: {
    lead: "Kahvehanelerin oyunu: iki kişiyle ya da eşli dört kişiyle oynanır. Yerdekileri topla, puanlı kartları kap, tek kalan kartı affetme.",
    deal: "Dağıtım",
    dealText:
      "Yere üçü kapalı, en üstteki açık dört kart konur. Herkese dört kart verilir; eller boşaldıkça, deste bitene kadar dörder kart daha dağıtılır. Oyuna dağıtandan sonraki oyuncu başlar.",
    dealFigure: "Üç kapalı kartı yalnızca yeri ilk alan görür.",
    turn: "Sıra sendeyken",
    turnText: "İstediğin bir kartı at. Yerdekileri almıyorsa en üstte kalır.",
    match: "Üstteki kartın aynısı yerdekileri alır. Rengi, türü fark etmez.",
    jack: "Vale yerde ne varsa alır. Yer boşsa hiçbir şey almaz.",
    pisti: "Pişti!",
    pistiText:
      "Yerdeki tek kartı aynısıyla alırsan pişti yapmış olursun. Başka bir tek kartı valeyle almak pişti sayılmaz.",
    ten: "Pişti: 10 puan.",
    twenty: "Tek valeye vale: 20 puan.",
    score: "Puanlama",
    scoreText:
      "Sonda yerde kalanlar, en son alan tarafa gider. Sonra iki taraf da kartlarını sayar, piştilerini ekler. Puanı yüksek olan kazanır.",
    worth: ["Karo onlu", "Sinek ikili", "Aslar", "Valeler", "Kart fazlası (26–26 ise kimseye)"],
    habits: "İyi oyuncunun dört alışkanlığı",
    habitList: [
      ["Kart say.", "Bir karttan üç tane çıktıysa dördüncüsünü kimse eşleyemez."],
      ["Valeyi değecek yere sakla.", "Yerde çok kart ya da puan varken at."],
      ["Üstte ne bıraktığına dikkat et.", "Sıradaki oyuncu onu altındakilerle birlikte alabilir."],
      ["Son alış için kart tut.", "Yerde kalanları, çoğu zaman kart fazlasını da o kazandırır."],
    ],
    options: [
      [
        "Maç.",
        "101 ya da 151’e oynanır. Bir taraf hedefe ulaşıp eşitlik bozulana kadar puanlar toplanır, dağıtma sırası döner.",
      ],
      ["Son kart.", "Çoğu masada olduğu gibi, son kartla pişti sayılmasın diyebilirsin."],
      ["Açılan vale.", "Dağıtırken yere açılan vale en alta konsun diyebilirsin."],
    ],
  },
  piles: {
    lead: "Dört oyuncu, kırmızı ve siyah iki takım hâlinde on iki yığın için çekişir. Sonda bir yığın sendeyse içindeki rakip kartları sana puan yazar.",
    credit: "Piles oyununun mucidi Fabio Pozzi’dir.",
    castle: "Kale",
    castleText:
      "On iki kart, dörderli üç sıra hâlinde açık dizilir. Herkesin on kartı ve on hamlesi vardır. Ortaklar karşılıklı oturur; ilk atılan kartın rengi, atanın takımının rengi olur.",
    castleFigure: "Bir yığının komşuları yanında, üstünde ve altındadır; çaprazı sayılmaz.",
    value: "Kartın değeri",
    valueText:
      "As 1, papaz 13 olmak üzere kartın sayısına, kendi rengindeki her komşu için 1 eklenir; karşı renkteki her komşu için 1 düşülür.",
    valueFigure: "Siyah onlunun üç siyah, bir kırmızı komşusu var: 10+3−1 = 12.",
    turn: "Sıra sendeyken",
    turnText:
      "İstediğin renkten bir kartı istediğin yığına koy. Kendi renginin üstüne her zaman konur. Karşı rengin üstüne konması için oradaki değeri üstteki kartınkinden büyük olmalıdır.",
    coverFigure: "Bu köşede siyah sekizli 6, kırmızı altılı 8 eder. Yani altılı onu kapatır.",
    skip: "Ya da pas geç",
    skipText:
      "Her zaman pas geçebilirsin. Elinden rastgele bir kart takımının topladıklarına gider; hangisi olduğunu yalnızca sen görürsün. Karşı renktense sana puan yazar.",
    score: "Puanlama",
    scoreText:
      "Eller bitince her takım, üstünde kendi rengi olan yığınları ve pas geçerken verdiği kartları toplar. Bunlardan yalnızca karşı renkte olanlar puan getirir. Puanı yüksek olan kazanır.",
    worth: ["As", "Papaz", "Kız", "Vale", "Diğer kartlar"],
    scoreFigure: "Üstte kırmızı var; siyah kartlar kırmızıya yazılır: 1+9+3 = 13.",
    options: [
      [
        "Sayıyla kapatma.",
        "Mucidinin kuralında kapatan kart yalnızca kendi sayısıyla oynar; komşulardan sadece üstteki kart etkilenir. Oyunu kurarken seçebilirsin.",
      ],
    ],
  },
} satisfies typeof en;
