export default {
  cover: "Covering the other colour",
  byValue: "By value",
  byRank: "By rank",
  byValueHint: "Neighbours raise or lower both cards.",
  byRankHint: "Your card counts its plain rank, as in the inventor’s own rules.",
  alwaysFour: "Piles is for four. The computer plays your partner and both opponents.",
  coverByRank: "Cover by rank",
};
