export default {
  oneDeal: "One deal",
  toPoints: (points: number) => `To ${points}`,
  length: "Length",
  oneDealHint: "Once through the deck: a few minutes.",
  matchHint: (points: number) => `Deal after deal, until a side reaches ${points} points.`,
  lastCard: "Pişti with the last card",
  lastCardHint: "Most Turkish tables give no bonus for it.",
  buryJack: "Bury an opening Jack",
  buryJackHint: "A Jack turned up at the deal goes under the pile.",
  noLastPisti: "No last-card pişti",
  jackBuried: "Opening Jack buried",
};
