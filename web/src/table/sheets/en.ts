export default {
  breakdown: "How the points were made",
  dealOver: (deal: number) => `End of deal ${deal}`,
  nextDeal: "Next deal",
};
