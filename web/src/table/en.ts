/** `who` is a name, or null for the reader. */
export type Who = string | null;

export const count = (many: number, thing: string) => `${many} ${thing}${many === 1 ? "" : "s"}`;
export const does = (who: Who, verb: string) => (who ? `${who} ${verb}s` : `You ${verb}`);
const ranks = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
const suits = ["clubs", "diamonds", "hearts", "spades"];

export default {
  ranks,
  card: (rank: number, suit: number) => `${ranks[rank]} of ${suits[suit]}`,
  cards: (many: number) => count(many, "card"),
  points: (many: number) => count(many, "point"),
  colours: { red: "red", black: "black" },
  you: "You",
  us: "Us",
  them: "Them",
  computer: "Computer",
  player: "Player",
  sides: { left: "Left", top: "Partner", right: "Right" },
  score: "Score",
  hand: "Your hand",
  shuffling: "Shuffling…",
  yourTurn: "Your turn",
  theirTurn: (who: string) => `${who} to play`,
  sending: "Sending your move…",
  queued: (card: string) => `${card} goes next`,
  over: "Game over",
  hinted: "suggested",

  dealt: (hand?: string) => (hand ? `You are dealt: ${hand}.` : "Cards are dealt."),
  played: (who: Who, card: string, place?: string) =>
    `${does(who, "play")} the ${card}${place ? ` on ${place}` : ""}.`,
  timedOut: "Time ran out, so the computer chose.",
  scored: (scores: string) => `Scored: ${scores}.`,
  hint: (who: Who) => `${does(who, "ask")} for a hint.`,
  idle: (who: Who) => `${who ?? "You"} made no move for a day.`,
  resigned: (who: Who) => `${does(who, "resign")}.`,
  left: (who: Who) => `${does(who, "leave")} the table.`,
  returned: (who: Who) => `${does(who, "come")} back.`,
  claimed: (who: Who) => `${does(who, "claim")} the win.`,
  won: "You win",
  lost: "You lose",
  drawn: "A draw",
  wonBy: (team: string) => `Won by ${team}`,
  calledOff: "The game was called off",
};
