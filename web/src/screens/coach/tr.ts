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
  rough:
    "Sunucu yeni açıldığı için şimdilik kabaca incelendi. Ayrıntılı inceleme birazdan gelecek.",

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
    settled: "Sonuç zaten belliydi",
    loose: "Puan kaçtı",
    slip: "Küçük hata",
    mistake: "Hata",
    blunder: "Büyük hata",
  },

  skillAndLuck: "Beceri ve talih",
  evenStart: "Eşit başlangıç",
  yourMoves: "Hamlelerin",
  luck: "Talih",
  result: "Sonuç",
  whenResigned: "Çekilme anında",
  luckIs: "Talih, senin elinde olmayan her şeydir: gelen kartlar ve ötekilerin oyunu.",
  summaries: {
    cleanWin: "Temiz bir galibiyet: koç hata bulamadı.",
    looseWin: "Kazandın ama arada puan kaçırdın.",
    luckyWin: "Hata yaptın ama talih yüzüne güldü.",
    cleanLoss: "İyi oynadın ama talih yüzüne gülmedi.",
    looseLoss: "Puan kaçırdın ama oyunu kaybettiren belli bir hamlen yok.",
    unluckyLoss: "Hataların oldu ama talih de senden yana değildi.",
    earnedLoss: "Talihsizlikten çok kendi hataların yüzünden kaybettin.",
    wastedLuck: "Talih senden yanaydı ama oyunu elinden kaçırdın.",
    draw: "Oyun berabere bitti.",
    resigned: "Taraflardan biri oyundan çekildi.",
  },

  costliest: "En çok kaybettiren hamleler",
  giveaways: "Puan kaçırdığın hamleler",
  clean: "Hata bulunamadı",
  cleanIs: "Koç, kazanma şansını açıkça düşüren bir hamle görmedi.",
  played: "Oynadığın",
  better: "Daha iyisi",
  table: "Bu hamleden önceki masa",
} satisfies typeof en;
