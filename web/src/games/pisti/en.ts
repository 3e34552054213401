import table, { count, does, type Who } from "../../table/en";

export default {
  ...table,
  dealStarted: (deal: number, top: string) => `Deal ${deal} opens with the ${top}.`,
  buried: (cards: string) => `Put under the pile: ${cards}.`,
  took: (who: Who, cards: number) => `${does(who, "take")} ${count(cards, "card")}.`,
  pisti: (bonus: number) => `Pişti! ${bonus} points.`,
  underneath: (cards: string) => `Face down were: ${cards}.`,
  swept: (team: string, cards: number) =>
    `Left on the table: ${count(cards, "card")}, for ${team}.`,
  pile: "Pile",
  emptyPile: "Empty",
  takes: "takes the pile",
  stock: "Stock",
  lastTake: "Last take",
  faceDown: "Face down",
  ranksSeen: "Ranks seen",
  thisDeal: "This deal",
  match: (deal: number, target: number) => `Deal ${deal} · to ${target}`,
  tagline: "Match the card, take the pile.",
  to: (points: number) => `to ${points}`,
};
