export default {
  menu: "Menu",
  moves: "Moves",
  away: "No connection. The game is safe, and goes on when it returns.",
  kept: "No connection. Your move is kept, and will be sent.",
  resigning: "No connection. Your resignation will be sent.",
  connecting: "Reconnecting…",
  hint: "Hint",
  result: "Result",
};
