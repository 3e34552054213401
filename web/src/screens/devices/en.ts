export default {
  title: "Devices and backup",
  intro: "There is no account: this device holds the key to your games.",
  playingAs: (name: string) => `You play as ${name}.`,
  yourDevices: "Your devices",
  thisDevice: "This device",
  unlabelled: (number: number) => `Device ${number}`,
  linkedOn: (date: string) => `Since ${date}`,
  notSignedIn: "This device is not signed in.",
  signOut: "Sign out",
  signedOut: "Signed out.",
  askSignOut: (label: string) => `Sign out ${label}?`,
  signOutOthers: "Sign out all others",
  askSignOutOthers: "Sign out all other devices?",
  signOutText: (count: number): string =>
    count === 1
      ? "From now on it can’t play as you, see your games or get your notifications. You lose no game on the server."
      : "From now on they can’t play as you, see your games or get your notifications. You lose no game on the server.",
  endsKey:
    "Your recovery key was made or used there, so it stops working too. Make a new one afterwards.",
  signOutHere: "Sign out here",
  askSignOutHere: "Sign out on this device?",
  signOutHereText: "Your games are removed from this device, so that someone else can use it.",
  wayBack: "To come back, enter your recovery key or a code from another of your devices.",
  losesPlayer:
    "This is your only device, and you have no recovery key. You would lose your games and streaks for good. Make a key first.",
  losesGames: (games: number) =>
    games === 1
      ? "One game is only on this device, and would be lost."
      : `${games} games are only on this device, and would be lost.`,
  losesMoves:
    "Moves that you made without signal are still being sent, and would be lost. Try again in a moment.",
  signOutAnyway: "Sign out anyway",
  recovered: "Lost a device?",
  recoveredText: (others: number) =>
    `${others === 1 ? "One other device is" : `${others} other devices are`} still signed in as you. Whoever holds one can see your cards and replace your key.`,
  keepOthers: "Keep them",
  otherLinked: "The other device is now linked.",
  linkOther: "Link another device",
  linkOtherText:
    "Your games and streaks follow you to it, and its own games come along. An offline game stays where it is until you finish it.",
  showCode: "Show a code",
  scan: "Scan this with the other device, or type the code there under Settings, Devices and backup.",
  qr: "QR code that links a device",
  worksFor: (time: string) => `Works once, for ${time} more.`,
  expired: "This code has run out.",
  newCode: "Get a new code",
  enterCode: "Have a code or a key?",
  ratingStays:
    "This device’s rating would be lost. To keep it, make the code here and enter it on the other device.",
  enterCodeText:
    "This device joins that player. Neither side loses a game, but an offline one shows on other devices only once it is finished.",
  code: "Link code or recovery key",
  codeEmpty: "Type the code first.",
  link: "Link this device",
  linked: (name: string) => `Linked. You now play as ${name}.`,
  scanned: "Link this device?",
  scannedText:
    "Go on only if the code is from a device of your own. Whoever made it will share all your games, hands included.",
  recovery: "Recovery key",
  recoveryText: "If you lose your phone, this key brings your games back on any other.",
  hasKey: "You have a key. Making a new one stops the old one from working.",
  makeKey: "Make a key",
  replaceKey: "Make a new key",
  replace: "Replace your key?",
  keepKey:
    "It is shown only now. Keep it somewhere safe, away from this phone: anyone who has it can play as you.",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "Couldn’t copy. Select it and copy it by hand.",
  save: "Save as a file",
  keyFile: (key: string, address: string) => `Deste recovery key: ${key}\nEnter it at ${address}\n`,
  download: "Your games",
  downloadText: "Every finished game in one file, move by move, with the proof of its deal.",
  downloadAll: "Download all games",
  saved: (games: number) => `Saved ${games} ${games === 1 ? "game" : "games"}.`,
  savedFromDevice: (games: number) =>
    `The server can’t be reached, so the file has only what is on this device: ${games}.`,
};
