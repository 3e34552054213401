export default {
  total: "Total",
  colour: "Colour",
  piles: "Piles held",
  inCastle: "Castle points",
  fromSkips: "Skip points",
  forfeits: (team: string) => `Given up by skipping: ${team}`,
  pile: (place: string) => `The pile at ${place}`,
  value: (rank: string, plain: number, same: number, other: number, value: string) =>
    `The ${rank} counts ${value}: ${plain} for its rank, +${same} for neighbours of its colour, −${other} for the others.`,
  worth: (points: string, colour: string) => `Worth ${points} to ${colour}, which holds it now.`,
  worthIfTaken: (points: string, colour: string) => `If ${colour} takes it: ${points}.`,
  scoring: "A team scores only the other colour: Ace 9, King 4, Queen 3, Jack 2, any other 1.",
  skipTitle: "Skip this turn?",
  skipCost: "A random card leaves your hand, and the castle stays as it is.",
  skipUnclaimed:
    "No team has a colour yet. The card will score for your team if it turns out to be of the other colour.",
  skipNothing: "None of your cards would score: they are all of your own colour.",
  skipScores: (scoring: number, held: number, average: string) =>
    `${scoring} of your ${held} would score for your team. On average that makes +${average}.`,
  lostSoFar: "Given up so far",
  skip: "Skip",
};
