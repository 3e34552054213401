const points = (many: number) => `${Math.abs(many)} point${Math.abs(many) === 1 ? "" : "s"}`;
const players = (many: number) => `${many} player${many === 1 ? "" : "s"}`;

export default {
  title: "Daily deal",
  game: "Game",
  pitch: "The same cards for everyone, against the expert. One try, and no hints.",
  calendar: "Calendar",
  calendarAt: (day: string) => `${day} · Calendar`,
  beFirst: "Nobody has finished yet",
  finishedBy: (many: number) => `${players(many)} finished`,
  begin: "Start",
  playToday: "Play today’s deal",
  resume: "Continue",
  result: "Result",
  stillOpen: "You have begun this deal. It counts on this day, whenever you finish it.",
  missed: "This day has ended. You can still play its cards, outside the ranking.",
  notYet: "This deal is sealed, and opens tomorrow.",
  practise: "Practise this deal",
  practiceHint: "Practice counts in no ranking or streak.",
  nextAt: (time: string) => `The next deal opens on ${time}.`,
  seals: "The seals",
  sealsHint:
    "You don’t cut this deck. Instead, each day’s seal is published the day before, and your game is checked against it.",
  fairness: "What this proves",

  you: "You",
  par: "Par",
  parIs: "Par is the margin that the expert makes with your cards.",
  parComing: "Working out par…",
  againstPar: (lead: number) =>
    lead ? `${points(lead)} ${lead > 0 ? "ahead of" : "behind"} par` : "Level with par",
  unfinished: "Not finished yet",
  resigned: "Resigned",
  youResigned: "You resigned",
  everyone: "Everyone’s margins",
  thatDay: "On the day itself",
  rank: (rank: number, of: number) => `Ranked ${rank} of ${of}`,
  alone: (today: boolean): string =>
    today
      ? "You are the first to finish, so the expert is your rival for now."
      : "Nobody else finished this deal, so the expert is your rival.",
  unranked: "A bot’s game is not ranked.",
  chart: "How many finished with each margin.",
  players,
  othersResigned: (many: number) => `${players(many)} resigned, which ranks last.`,
  share: "Share, without spoilers",
  shareTitle: (game: string, day: string) => `🃏 Deste daily ${game}, ${day}`,
  copied: "Copied. Paste it anywhere.",
  notCopied: "This browser won’t let Deste copy.",
  earlierMonth: "Previous month",
  laterMonth: "Next month",
  calendarHint:
    "A day that you played shows your points against par. Tap a past day to practise it.",

  sideBySide: "Side by side",
  watchExpert: "Watch the expert play your cards",
  watchRival: "Watch the other game",
  fromMove: (move: number) => `From move ${move}, where you first differed`,
  sameMoves: "You made the very same moves",
  against: (lead: number) =>
    lead ? `You did ${points(lead)} ${lead > 0 ? "better" : "worse"}` : "The very same margin",
  theyResigned: "The other game was resigned",
  youHinted: "You took hints.",
  theyHinted: "The other game had hints.",
  standIn: "The server had just started in the first game, so a simpler computer made some moves.",
  turnByTurn: "Move by move",
  turnsHint: "Each card, and the score after that round. The first difference is in gold.",
  move: "Move",
  firstDifference: "The first difference",
  skipped: "skipped",
  covering: (card: string) => `on the ${card}`,
  coversHint: "The small card is the one that it covered.",

  challenge: "Beat my score",
  challengeHint: "A friend plays your cards against the same computer, whenever they like.",
  invitation: (game: string) => `Can you beat my score at ${game}, with the same cards?`,
  linkTerms:
    "Anyone with the link sees your name and score, and your moves once they have played. It can’t be taken back.",
  whoTookIt: "Who has played these cards",
  nobodyYet: "Nobody yet. Come back here from the game’s result to see the two games side by side.",
  stillPlaying: "Still playing",
  canYou: "Can you do better?",
  ownChallenge: "This is your own challenge",
  computerAt: (level: string) => `Computer: ${level}`,
  challengePitch: "You get the same cards, in the same seat, against the same computer. One try.",
  noHints: "There are no hints.",
  hintsAllowed: "The first game had hints, so you may take them too.",
  challengeTerms:
    "Afterwards you both see the two games side by side. You don’t cut this deck, and the game doesn’t count in your streak.",
  accept: "Play these cards",

  statsTitle: "Against par",
  daysPlayed: "Daily deals",
  daysAtPar: "Par or better",
  average: "Average",
  statsHint: (days: number) =>
    `Points against the expert with the same cards, in your last ${days} daily deals. Resigned games are left out.`,
};
