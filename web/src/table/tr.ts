import type en from "./en";
import type { Who } from "./en";

/** Turkish puts the verb last, and marks "you" on it. */
export const did = (who: Who, what: string) =>
  who ? `${who} ${what}` : `${what[0].toLocaleUpperCase("tr")}${what.slice(1)}n`;
/** Without a comma, "Soldaki maça ası" is the ace of spades on the left. */
const beforeNoun = (who: Who) => who?.replace(/^(Sol|Sağ)daki$/, "$&,") ?? null;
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

  dealt: (hand) => (hand ? `Sana gelenler: ${hand}.` : "Kartlar dağıtıldı."),
  played: (who, card, place) =>
    `${did(beforeNoun(who), `${card} oynadı`)}${place ? ` (${place})` : ""}.`,
  timedOut: "Süre dolduğu için bilgisayar seçti.",
  scored: (scores) => `Puanlar: ${scores}.`,
  hint: (who) => `${did(who, "ipucu istedi")}.`,
  idle: (who) => `${did(who, "bir gün boyunca hamle yapmadı")}.`,
  resigned: (who) => `${did(who, "oyundan çekildi")}.`,
  left: (who) => `${did(who, "masadan ayrıldı")}.`,
  returned: (who) => `${did(who, "masaya döndü")}.`,
  claimed: (who) => `${did(who, "hükmen kazandı")}.`,
  won: "Kazandın",
  lost: "Kaybettin",
  drawn: "Berabere",
  wonBy: (team) => `Kazanan: ${team}`,
  calledOff: "Oyun iptal edildi",
} satisfies typeof en;
