import type en from "./en";

export default {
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
      "Mucidinin kuralında kapatan kart yalnızca kendi sayısıyla oynar; komşulardan yalnızca üstteki kart etkilenir. Oyunu kurarken seçebilirsin.",
    ],
  ],
} satisfies typeof en;
