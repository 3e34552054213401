import type en from "./en";

export default {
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
  worth: ["Karo onlusu", "Sinek ikilisi", "Aslar", "Valeler", "Kart fazlası (26–26 ise kimseye)"],
  habits: "İyi oyuncunun dört alışkanlığı",
  habitList: [
    ["Kart say.", "Bir karttan üç tane çıktıysa dördüncüsünü kimse eşleyemez."],
    ["Valeyi boşa harcama.", "Yerde çok kart ya da puan varken at."],
    ["Üstte ne bıraktığına dikkat et.", "Sıradaki oyuncu onu altındakilerle birlikte alabilir."],
    ["Son alan sen ol.", "Yerde kalanlar, çoğu zaman kart fazlası da son alanın olur."],
  ],
  options: [
    [
      "Maç.",
      "101 ya da 151’e oynanır. Bir taraf hedefe ulaşıp eşitlik bozulana kadar puanlar toplanır, dağıtma sırası döner.",
    ],
    ["Son kart.", "Çoğu masada olduğu gibi, son kartla pişti sayılmasın diyebilirsin."],
    ["Açılan vale.", "Dağıtırken yere açılan vale en alta konsun diyebilirsin."],
  ],
} satisfies typeof en;
