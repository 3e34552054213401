const people = (count: number) => (count === 1 ? "1 person is" : `${count} people are`);

export default {
  title: "Quick match",
  withPeople: "Play a person",
  waitingNow: (count: number): string => (count ? `${count} waiting` : "Nobody waiting"),
  youWait: "You are waiting",

  looking: (seats: number): string =>
    seats === 1 ? "Looking for one more player" : `Looking for ${seats} more players`,
  others: (count: number): string =>
    count ? `${people(count)} waiting besides you.` : "Nobody else is waiting just now.",
  full: "The table is full. Shuffling…",
  letDown: "Somebody didn’t come, so the search goes on.",
  delay: (seconds: number) =>
    `You missed your last tables, so you will be paired in ${seconds} s at the earliest.`,
  reconnecting: "No connection. Trying again…",
  waited: "Time waited",
  agreed: "Agrees to the computer",
  stay: "The first game of the day with the same people is rated. You wait only while this page is in view.",
  stop: "Stop waiting",

  meanwhile: "Play while you wait",
  meanwhileHint: "A game against the computer. You are called when the table is full.",
  seatComputer: "Seat the computer",
  seatComputerHint: "It takes the empty seats at medium level, and the search ends.",
  agree: "Let the computer take the empty seats",
  agreeHint: "It plays at medium level, and sits only if everybody here agrees.",
  willCall: "You will be called when the table is full.",
  stillLooking: (game: string) => `Stop waiting for a ${game} table`,

  ready: (game: string) => `Your ${game} table is ready`,
  waitsForYou: (names: string, count: number) =>
    `${names} ${count === 1 ? "is" : "are"} waiting for you. Any game that you have open is kept.`,
  timeToAnswer: "Time to answer",
  go: "Go to the table",
  notNow: "Not now",
  missed: "You missed your table, so the search has stopped.",
  onAClock: "You are in a timed game, so the search for a quick match has stopped.",
  expired: "Nobody came in 20 minutes, so the search has stopped.",
  again: "New opponent",

  showName: "Show strangers my name",
  generatedName: "Otherwise they see a generated one.",
  seenAs: (name: string) => `In quick matches you are ${name}.`,
};
