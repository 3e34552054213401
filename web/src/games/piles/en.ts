import table, { count, does, type Who } from "../../table/en";

export default {
  ...table,
  place: (row: number, column: number) => `row ${row}, column ${column}`,
  built: "The castle is laid out.",
  skipped: (who: Who, card?: string) =>
    `${does(who, "skip")}, giving up ${card ? `the ${card}` : "a card"}.`,
  lostBySkip: (card: string) => `You lost the ${card}`,
  castle: "Castle",
  counts: (value: number) => `counts ${value}`,
  pickCard: "Choose a card",
  pickFirst: "The first card sets your colour",
  pickPile: "Now choose a pile",
  nowhere: "No pile will take this card",
  open: "may go here",
  closed: "may not go here",
  preview: (rank: string, value: number) => `Your ${rank} counts ${value} here.`,
  claims: (colour: string) => `You become ${colour}.`,
  neighbours: (changes: string) => `Neighbours: ${changes}.`,
  noChange: "The score stays as it is",
  again: "Press again to play.",
  refused: (rank: string, value: number, top: string, topValue: number) =>
    `Your ${rank} counts ${value} here; the ${top} counts ${topValue}.`,
  play: "Play",
  skip: "Skip",
  skips: (many: number) => count(many, "skip"),
  tagline: "Hold the castle with your partner.",
};
