export default {
  title: "The regulars",
  all: "All played by the computer",
  game: "Game",
  first: "Start here",
  next: "Your next opponent",
  done: "You have beaten the best",
  play: (name: string) => `Play ${name}`,
  toGo: (wins: number): string =>
    wins === 1 ? "One more win to move up." : `Win ${wins} games to move up.`,
  record: (won: number, lost: number, drawn: number) =>
    `${won} won, ${lost} lost${drawn ? `, ${drawn} drawn` : ""}`,
  unplayed: "Not played yet",
  about: {
    ece: "Carries the tea, and plays between orders.",
    nuri: "Has had the seat by the stove since 1974.",
    naz: "Reads every cup in the house.",
    sami: "Knows all the news, and tells it.",
    eleni: "Never wastes a thread, or a card.",
    riza: "Forty years at the helm of a ferry.",
    cemil: "Mends watches, and counts every card.",
    leman: "Retired from the bench. Forgets nothing.",
  },
};
