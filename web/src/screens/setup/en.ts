export default {
  level: "Computer’s level",
  levelHints: {
    easy: "Plays for fun, and makes mistakes.",
    medium: "A steady player with sound habits.",
    hard: "Remembers every card and thinks ahead.",
    expert: "Our strongest. It still never sees your hand.",
  },
  players: "Players",
  two: "Two",
  four: "Four, in pairs",
  oneDeal: "One deal",
  toPoints: (points: number) => `To ${points}`,
  newGame: (game: string) => `New game of ${game}`,
  deal: "Deal",
  withFriends: "Play with friends instead",
  readRules: "Read the rules",
  slow: "The server is slow to answer.",
  playOffline: "Play offline",
  offlineOffer:
    "You can play on this device instead. The game uploads later, and counts in your streak.",
  offlineLevel: "Offline, the computer plays at Medium.",
  offlineMissing: "Offline play isn’t on this device yet. It needs a connection the first time.",
};
