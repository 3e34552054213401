export default {
  title: "Privacy",
  hint: "What is stored about you",
  lead: "Deste has no sign-up, advertising or tracking.",
  stored: "What the server stores",
  storedPoints: [
    "Your name and your games, move by move. Those at your table see them, and so does anyone given a link to the game.",
    "Whom you have blocked, and whether strangers see your name or a generated one.",
    "Your devices: the kind of browser and system, and when each was linked.",
    "What it needs to recognise your devices and your recovery key.",
    "An address for notifications, if you turn them on.",
    "Your network address, for up to an hour after a visit, to limit abuse.",
  ],
  onDevice:
    "Whoever runs the server can read all of this. This device keeps one cookie to stay signed in, your settings, and a copy of your games.",
  leaving: "If you leave",
  leavingText:
    "“Forget me” removes your name, devices and keys at once, and from the server’s disk soon after, usually within a minute. The moves of your games stay, without your name.",
  beyondReach:
    "It can’t reach backups that were made earlier, or games already saved on other devices.",
  host: "Who runs this server",
  devices: "Your devices",
  forget: "Forget me",
  forgetHint: "Erase your player for good",
  ask: "Erase your player?",
  effects: [
    "Your name, keys, history and streaks are gone, and all your devices are signed out.",
    "You resign the games that you are playing.",
    "Other people keep their games, against “a former player”.",
  ],
  final: "This can’t be undone.",
  download: "Download my games first",
  erase: "Erase for good",
  erased: "You have been forgotten",
  erasedText: "Your player is erased, and this device is cleared. You are welcome back any time.",
};
