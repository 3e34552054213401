/** `who` is a name, or null for the reader. */
type Who = string | null;

const count = (many: number, thing: string) => `${many} ${thing}${many === 1 ? "" : "s"}`;
const does = (who: Who, verb: string) => (who ? `${who} ${verb}s` : `You ${verb}`);
const ranks = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
const suits = ["clubs", "diamonds", "hearts", "spades"];

export default {
  ranks,
  card: (rank: number, suit: number) => `${ranks[rank]} of ${suits[suit]}`,
  cards: (many: number) => count(many, "card"),
  points: (many: number) => count(many, "point"),
  place: (row: number, column: number) => `row ${row}, column ${column}`,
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

  dealStarted: (deal: number, top: string) => `Deal ${deal} opens with the ${top}.`,
  buried: (cards: string) => `Put under the pile: ${cards}.`,
  dealt: (hand?: string) => (hand ? `You are dealt: ${hand}.` : "Cards are dealt."),
  built: "The castle is laid out.",
  played: (who: Who, card: string, place?: string) =>
    `${does(who, "play")} the ${card}${place ? ` on ${place}` : ""}.`,
  timedOut: "Time ran out, so the computer chose.",
  skipped: (who: Who, card?: string) =>
    `${does(who, "skip")}, giving up ${card ? `the ${card}` : "a card"}.`,
  took: (who: Who, cards: number) => `${does(who, "take")} ${count(cards, "card")}.`,
  pisti: (bonus: number) => `Pişti! ${bonus} points.`,
  underneath: (cards: string) => `Face down were: ${cards}.`,
  swept: (team: string, cards: number) =>
    `Left on the table: ${count(cards, "card")}, for ${team}.`,
  scored: (scores: string) => `Scored: ${scores}.`,
  hint: (who: Who) => `${does(who, "ask")} for a hint.`,
  resigned: (who: Who) => `${does(who, "resign")}.`,
  won: "You win",
  lost: "You lose",
  drawn: "A draw",
  wonBy: (team: string) => `Won by ${team}`,
  calledOff: "The game was called off",

  pile: "Pile",
  emptyPile: "Empty",
  takes: "takes the pile",
  stock: "Stock",
  lastTake: "Last take",
  faceDown: "Face down",
  ranksSeen: "Ranks seen",
  match: (deal: number, target: number) => `Deal ${deal} · to ${target}`,

  castle: "Castle",
  counts: (value: number) => `counts ${value}`,
  pickCard: "Choose a card",
  pickFirst: "The first card sets your colour",
  pickPile: "Now choose a pile",
  nowhere: "No pile will take this card",
  open: "may go here",
  closed: "may not go here",
  outlook: (rank: string, value: number) => `Your ${rank} counts ${value} here.`,
  claims: (colour: string) => `You become ${colour}.`,
  neighbours: (changes: string) => `Neighbours: ${changes}.`,
  noChange: "The score stays as it is",
  again: "Press again to play.",
  refused: (rank: string, value: number, top: string, topValue: number) =>
    `Your ${rank} counts ${value} here; the ${top} counts ${topValue}.`,
  play: "Play",
  skip: "Skip",
  skips: (many: number) => count(many, "skip"),
};
