import type en from "./en";
import { inTurkish } from "./turkish";

export default {
  reason: inTurkish,
  skip: "Pas",
  on: (card, top) => `${top} üstüne ${card}`,

  thinking: "Koç düşünüyor…",
  offlineGame:
    "Koç sunucuda çalışır, bu oyun ise yalnızca cihazında. İnternete bağlanınca oyununu inceleyebilir.",
  needsServer: "Koç sunucuda çalışır; şu an sunucuya ulaşılamıyor.",

  title: "İnceleme",
  working: "Koç hamlelerini inceliyor",
  queued: "Koç bekleniyor…",
  progress: (done, turns) => `${done} / ${turns} hamle`,
  goesOn: "Bağlantı gelince inceleme kendiliğinden başlar.",
  sending: "Bu oyun sunucuya gönderiliyor…",
  noMoves: "Bu oyunda hiç hamle yapmadın, incelenecek bir şey yok.",
  toGame: "Oyuna dön",
  rough: "Sunucu yeni açıldığı için bu hızlı bir ilk bakış. Ayrıntılısı birazdan burada.",

  chances: "Kazanma şansın",
  fairly: "Her hamle, o an bilebildiklerine göre değerlendirilir.",
  move: "Hamle",
  nth: (move, moves) => `Hamle ${move} / ${moves}`,
  chance: (chance) => `Şansın ${chance}`,
  earlier: "Önceki hamle",
  later: "Sonraki hamle",
  verdicts: {
    forced: "Tek hamle",
    timed_out: "Süre doldu",
    hinted: "İpucu",
    best: "En iyi hamle",
    good: "İyi hamle",
    slip: "Küçük hata",
    mistake: "Hata",
    blunder: "Büyük hata",
  },

  skillAndLuck: "Ustalık ve talih",
  evenStart: "Eşit başlangıç",
  yourMoves: "Hamlelerin",
  luck: "Talih",
  result: "Sonuç",
  whenResigned: "Çekilme anında",
  luckIs: "Talih, senin elinde olmayan her şeydir: gelen kartlar ve ötekilerin oyunu.",
  summaries: {
    cleanWin: "Temiz bir galibiyet: hiç açık vermedin.",
    luckyWin: "Hamlelerinin kaybettirdiğini talihin kapattı.",
    cleanLoss: "Talihsizlik: suç hamlelerinde değildi.",
    unluckyLoss: "Talih, hamlelerinden daha çok kaybettirdi.",
    earnedLoss: "Hamlelerin, talihten daha çok kaybettirdi.",
    wastedLuck: "Talih senden yanaydı ama hamlelerin oyunu kaçırdı.",
    draw: "Oyun başa baş bitti.",
    resigned: "Oyun çekilmeyle bitti.",
  },

  costliest: "En pahalı hamleler",
  clean: "Hata bulunamadı",
  cleanIs: "Koç, en iyisinden açıkça kötü olan bir hamleni bulamadı.",
  played: "Oynadığın",
  better: "Daha iyisi",
  table: "Bu hamleden önceki masa",
} satisfies typeof en;
