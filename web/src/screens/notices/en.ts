export default {
  away: "You are offline.",
  awayText:
    "Without a connection, games against the computer, lessons and your history work. Friends and reviews have to wait.",
  storage: {
    full: {
      title: "This device’s storage is full.",
      text: "Online play goes on. Free some space, or offline games and unsent moves may be lost when you close Deste.",
    },
    blocked: {
      title: "This browser’s storage is blocked.",
      text: "Online play goes on. Allow site data, or offline games and unsent moves may be lost when you close Deste.",
    },
    noSiteData: {
      title: "This browser blocks Deste’s site data.",
      text: "You can play, but if you reload or close this page, you lose your player and your seat. Allow cookies and site data to keep them.",
    },
    unresponsive: {
      title: "This browser’s storage isn’t responding.",
      text: "Play goes on. Games saved here may be missing until it does; restarting the browser usually helps.",
    },
    damaged: {
      title: "This browser’s storage is damaged.",
      text: "Some of what Deste saved here can’t be read. Online play goes on, and your games on the server are safe.",
    },
  },
  offline: {
    preparing: "Deste is getting ready to work offline.",
    ready: "Deste is ready to work offline.",
    openPage: "Here, Deste works offline only while this page stays open.",
  },
  forgotten: "The server no longer knows this device.",
  forgottenText:
    "The games saved here are kept. Link to your player again, or carry on as a new one.",
  haveKey: "Enter a code or key",
  startAsNew: "Carry on",
  refused: (game: string) => `The server refused an offline game of ${game}.`,
  refusedAt: (seq: number) => `Its record stops following the rules at step ${seq}.`,
  refusedWhole: "Its record did not pass the check.",
  staysHere: "It stays on this device.",
  diverged: "A game that you played without signal went another way.",
  divergedText: "It follows the server now. Open it to see why.",
  seeGame: "See the game",
};
