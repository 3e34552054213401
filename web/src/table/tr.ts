import type en from "./en";

type Who = string | null;

/** Turkish puts the verb last, and marks "you" on it. */
const did = (who: Who, what: string) =>
  who ? `${who} ${what}` : `${what[0].toLocaleUpperCase("tr")}${what.slice(1)}n`;
const named =
  "ası ikilisi üçlüsü dörtlüsü beşlisi altılısı yedilisi sekizlisi dokuzlusu onlusu valesi kızı papazı".split(
    " ",
  );
const suits = ["sinek", "karo", "kupa", "maça"];

export default {
  ranks: "as ikili üçlü dörtlü beşli altılı yedili sekizli dokuzlu onlu vale kız papaz".split(" "),
  card: (rank, suit) => `${suits[suit]} ${named[rank]}`,
  cards: (many) => `${many} kart`,
  points: (many) => `${many} puan`,
  place: (row, column) => `${row}. sıra, ${column}. sütun`,
  colours: { red: "kırmızı", black: "siyah" },
  you: "Sen",
  us: "Biz",
  them: "Onlar",
  computer: "Bilgisayar",
  player: "Oyuncu",
  sides: { left: "Soldaki", top: "Ortağın", right: "Sağdaki" },
  score: "Skor",
  hand: "Elin",
  shuffling: "Kartlar karılıyor…",
  yourTurn: "Sıra sende",
  theirTurn: (who) => `${who} oynuyor`,
  sending: "Hamlen gönderiliyor…",
  queued: (card) => `Sıradaki: ${card}`,
  over: "Oyun bitti",
  hinted: "önerilen",

  dealStarted: (deal, top) => `${deal}. el ${top} ile açıldı.`,
  buried: (cards) => `Alta konanlar: ${cards}.`,
  dealt: (hand) => (hand ? `Sana gelenler: ${hand}.` : "Kartlar dağıtıldı."),
  built: "Kale dizildi.",
  played: (who, card, place) => `${did(who, `${card} oynadı`)}${place ? ` (${place})` : ""}.`,
  timedOut: "Süre dolduğu için bilgisayar seçti.",
  skipped: (who, card) => `${did(who, "pas geçti")}; ${card ?? "bir kart"} elden çıktı.`,
  took: (who, cards) => `${did(who, `${cards} kart aldı`)}.`,
  pisti: (bonus) => `Pişti! ${bonus} puan.`,
  underneath: (cards) => `Kapalı kartlar: ${cards}.`,
  swept: (team, cards) => `Yerde kalan ${cards} kartı alan: ${team}.`,
  scored: (scores) => `Puanlar: ${scores}.`,
  hint: (who) => `${did(who, "ipucu istedi")}.`,
  resigned: (who) => `${did(who, "oyundan çekildi")}.`,
  won: "Kazandın",
  lost: "Kaybettin",
  drawn: "Berabere",
  wonBy: (team) => `Kazanan: ${team}`,
  calledOff: "Oyun iptal edildi",

  pile: "Yerde",
  emptyPile: "Yer boş",
  takes: "yerdekileri alır",
  stock: "Deste",
  lastTake: "Son alan",
  faceDown: "Kapalılar",
  ranksSeen: "Çıkan kartlar",
  match: (deal, target) => `${deal}. el · hedef ${target}`,

  castle: "Kale",
  counts: (value) => `değeri ${value}`,
  pickCard: "Bir kart seç",
  pickFirst: "İlk kart rengini belirler",
  pickPile: "Şimdi bir yığın seç",
  nowhere: "Bu kart hiçbir yığına konamaz",
  open: "buraya konabilir",
  closed: "buraya konamaz",
  outlook: (rank, value) => `Elindeki ${rank} burada ${value} eder.`,
  claims: (colour) => `Rengin ${colour} olur.`,
  neighbours: (changes) => `Komşular: ${changes}.`,
  noChange: "Skor değişmez",
  again: "Oynamak için yeniden bas.",
  refused: (rank, value, top, topValue) =>
    `Elindeki ${rank} burada ${value} eder; yerdeki ${top} ${topValue} ediyor.`,
  play: "Oyna",
  skip: "Pas",
  skips: (many) => `${many} pas`,
} satisfies typeof en;
