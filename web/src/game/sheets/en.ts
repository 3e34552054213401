export default {
  rules: "Rules",
  settings: "All settings",
  kept: "If you leave, the game waits for you.",
  offline: "This game is played on this device.",
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  sound: "Sounds",
  haptics: "Vibration",
  counter: "Count the ranks seen",
  credit: "Piles was invented by Fabio Pozzi.",

  resign: "Resign",
  resignTitle: "Resign this game?",
  resignAlone: "It counts as a loss, and ends your streak.",
  resignTeam: "It counts as a loss for your team, and ends your streak.",
  keepPlaying: "Keep playing",

  noMoves: "Nothing has been played yet.",
  again: "Play again",
  replay: "Replay",
  review: "Review",
  streak: (streak: number, best: number) => `Streak ${streak} · Best ${best || "–"}`,
};
