import type en from "./en";

export default {
  rules: "Kurallar",
  watch: "İzleyici çağır",
  settings: "Bütün ayarlar",
  kept: "Çıkarsan oyun seni bekler.",
  offline: "Bu oyun bu cihazda oynanıyor.",
  speed: "Hız",
  speeds: { slow: "Yavaş", normal: "Normal", fast: "Hızlı", instant: "Anında" },
  talk: "Masa sohbeti",
  sound: "Sesler",
  haptics: "Titreşim",
  counter: "Çıkan kartları say",
  credit: (game, inventor) => `${game} oyununun mucidi ${inventor}.`,

  resign: "Çekil",
  resignTitle: "Oyundan çekiliyor musun?",
  resignAlone: "Yenilgi sayılır ve serin biter.",
  resignTeam: "Takımın yenilmiş sayılır ve serin biter.",
  resignExcused: "Ortağın ayrıldığı için bu oyun hanene yazılmaz, serin de bozulmaz.",
  claim: "Galibiyeti al",
  uncounted: "Hanene yazılmadı",
  clockRuns: "Çıksan da süren işlemeye devam eder.",
  keptThreeDays: "Çıkarsan oyun hamleni üç gün bekler.",
  keepPlaying: "Oynamaya devam",

  noMoves: "Henüz kart oynanmadı.",
  again: "Yeniden oyna",
  replay: "Tekrar izle",
  review: "İncele",
  streak: (streak, best) => `Seri ${streak} · En iyi ${best || "–"}`,
} satisfies typeof en;
