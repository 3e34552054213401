export default {
  total: "Total",
  aces: "Aces",
  jacks: "Jacks",
  twoOfClubs: "2 of clubs",
  tenOfDiamonds: "10 of diamonds",
  majority: "Most cards",
  pistis: "Pişti points",
  thisDeal: "This deal",
  match: (target: number) => `Match, to ${target}`,
};
