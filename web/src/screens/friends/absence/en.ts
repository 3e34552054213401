const turns = (many: number) => `${many} turn${many === 1 ? "" : "s"}`;

export default {
  youAreAway: "The computer is playing for you.",
  youAreAwayHint: "You missed two turns in a row.",
  youAreLate: "You haven’t moved for three days.",
  youAreLateHint: "Until you do, the others can end the game.",
  back: "I’m back",
  hasLeft: (names: string, many: number): string => `${names} ${many > 1 ? "have" : "has"} left.`,
  gone: "left the table",
  hasLeftHint: "The computer plays their turns at once.",
  partnerHasLeftHint: "The computer plays their turns. A claim by the others costs you nothing.",
  isLate: (name: string) => `${name} hasn’t moved for three days.`,
  partnerIsLateHint: "If you resign now, the game won’t count for you.",
  playOn: "Play on",
  wait: "Keep waiting",
  claim: "Claim the win",

  playedForYou: (made: number, all: number) => `The computer played ${made} of your ${turns(all)}.`,
  playedFor: (name: string, made: number, all: number) =>
    `The computer played ${made} of ${turns(all)} for ${name}.`,
  uncounted: "Your partner left, so this game counts for nothing for you. Your streak stands.",

  comeToTable: "Your table is ready",
  clockRuns: "Your turn, on the clock",
  playingForYou: "The computer is playing for you",
  toTable: "Go back",
  timeLeft: "Time left",
  calledOffIn: "Unless everyone comes, the game is called off in",
  mayLeaveFor: (time: string) =>
    `You may leave this page: no clock runs without you. Once the table is full you are called back, and have ${time} to come.`,

  endedWithoutYou: "Ended without you",
  gameWith: (game: string, names: string) => (names ? `${game} with ${names}` : game),
  outcomes: { won: "You won", drawn: "A draw", lost: "You lost" },
  noOutcome: "It doesn’t count for you",
  calledOff: "Called off before the deal.",
  resigned: "It ended by resignation.",
  idle: "It was rated, and was left unfinished for too long.",
  claimedFromYou: "It was claimed while you were away.",
  claimed: "It was claimed after a player left.",
  turnsForYou: (many: number) => `The computer played ${turns(many)} for you.`,
  dismiss: (game: string) => `Dismiss: ${game}`,
};
