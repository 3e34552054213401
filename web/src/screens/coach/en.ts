import type { Reason } from "./types";

export default {
  /** The server words its reasons in English. */
  reason: (reason: Reason) => reason.text,
  skip: "Skip",
  on: (card: string, top: string) => `${card} on the ${top}`,

  thinking: "The coach is thinking…",
  offlineGame:
    "The coach needs the server, and this game is on your device alone. It can review the game once you are back online.",
  needsServer: "The coach needs the server, which can’t be reached just now.",

  title: "Review",
  working: "The coach is going over your moves",
  queued: "Waiting for the coach…",
  progress: (done: number, turns: number) => `${done} of ${turns} moves`,
  goesOn: "The review starts by itself when the connection is back.",
  sending: "Sending this game to the server…",
  noMoves: "You made no move in this game, so there is nothing to review.",
  toGame: "Back to the game",
  rough: "A quick first look, as the server has only just started. A closer one will follow here.",

  chances: "Your chances",
  fairly: "Each move is judged on what you could know at the time.",
  move: "Move",
  nth: (move: number, moves: number) => `Move ${move} of ${moves}`,
  chance: (chance: string) => `${chance} to win`,
  earlier: "Previous move",
  later: "Next move",
  verdicts: {
    forced: "Only move",
    timed_out: "Out of time",
    hinted: "Hint",
    best: "Best move",
    good: "Good move",
    slip: "Slip",
    mistake: "Mistake",
    blunder: "Blunder",
  },

  skillAndLuck: "Skill and luck",
  evenStart: "An even start",
  yourMoves: "Your moves",
  luck: "Luck",
  result: "Result",
  whenResigned: "On resigning",
  luckIs: "Luck is all that was out of your hands: the cards, and how the others played them.",
  summaries: {
    cleanWin: "A clean win: you gave nothing away.",
    luckyWin: "Luck made up for what your moves gave away.",
    cleanLoss: "Bad luck: no move of yours was to blame.",
    unluckyLoss: "Luck cost you more than your moves did.",
    earnedLoss: "Your moves cost you more than luck did.",
    wastedLuck: "Luck was on your side, but your moves let the game slip.",
    draw: "It came out level.",
    resigned: "The game ended by resignation.",
  },

  costliest: "The moves that cost most",
  clean: "No mistakes found",
  cleanIs: "The coach found no move that was clearly worse than the best one.",
  played: "You played",
  better: "Better",
  table: "The table before this move",
};
