export default {
  title: (game: string) => `Rules of ${game}`,
  tutorial: "Learn by playing",
  play: "Play",
  backToGame: "Back to the game",
  points: (count: number): string => (count === 1 ? "1 point" : `${count} points`),
  each: (count: number) => `${count} each`,
  tableRules: "Table rules",
};
