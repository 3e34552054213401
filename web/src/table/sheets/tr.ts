import type en from "./en";

export default {
  breakdown: "Puanların dökümü",
  dealOver: (deal) => `${deal}. el bitti`,
  nextDeal: "Sonraki el",
} satisfies typeof en;
