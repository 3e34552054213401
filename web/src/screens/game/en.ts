export default {
  menu: "Menu",
  moves: "Moves",
  away: "No connection. The game is safe, and goes on when it returns.",
  kept: "No connection. Your move is kept, and will be sent.",
  resigning: "No connection. Your resignation will be sent.",
  unsavedMove: "Your move can’t be saved here. Keep this page open until it is sent.",
  unsavedGame: "This game can’t be saved. Closing the page will lose it.",
  connecting: "Reconnecting…",
  hint: "Hint",
  result: "Result",
};
