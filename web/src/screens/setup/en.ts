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
  newGame: (game: string) => `New game of ${game}`,
  deal: "Deal",
  withFriends: "Play with friends instead",
  readRules: "Read the rules",
  slow: "The server is slow to answer.",
  playOffline: "Play offline",
  offlineOffer:
    "You can play on this device instead. The game uploads later, and counts in your streak.",
  noSearch: "This device can’t run the Hard and Expert computer just now.",
  playMedium: "Play offline at Medium",
  carry: "Keep playing without signal",
  carryHint:
    "This device holds the deck too, so a tunnel won’t stop the game. Your history says so.",
  carryLater: "Starts once the signal is back. This device will then hold the deck too.",
  offlineMissing: "Offline play isn’t on this device yet. It needs a connection the first time.",
};
