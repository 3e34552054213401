export default {
  title: "Is the deal fair?",
  lead: "You don’t have to take our word for it.",
  leadMore: "After every game, your own device checks the deal.",
  how: "How it works",
  steps: [
    [
      "The server seals a secret",
      "Before any card is dealt it picks a secret number, and shows you that number’s fingerprint: the seal. No other number fits it.",
    ],
    [
      "You cut the deck",
      "Only then does your device send a random cut. The secret and the cuts together decide every card’s place, so neither side can choose the cards.",
    ],
    [
      "The seal is opened",
      "When the game ends the server shows its secret and signs the record. Your device deals again from it, replays every move, and compares it all with what it saw.",
    ],
  ],
  marks:
    "A small shield means that the game was played on this server: everything held, and the record bears the key that your device has kept from its first game. If anything differs, you get a red warning that says exactly what.",
  proves: "What this proves",
  proven: [
    "The server did not change the deal along the way and, if you cut, did not choose it.",
    "Every move and the score kept the rules.",
    "The record is the game that you played, if it is checked on the device that you played on.",
    "The computer did not peek: from its own cards alone it makes the very same moves. Your device checks every level. Only the moves of the stand-in, which plays for a moment after a server starts, need the command below.",
  ],
  provesNot: "What it doesn’t",
  unproven: [
    "Anyone can make up a lawful game, so a record without this server’s signature is of unknown origin. The server could sign one too, and only a device that saw the game can tell.",
    "The server knows every hand. Nothing shows that it told nobody, or that another player wasn’t in league with it when they cut.",
    "Names and times are the server’s word, and a game that never ends can’t be checked.",
    "This app comes from the server too. If you trust neither, check the record elsewhere.",
  ],
  uncut: "The daily deal and challenges",
  uncutMore: [
    "You don’t cut these, because a cut would give everyone different cards. So nothing shows that the cards weren’t chosen. The rest is checked as ever: no card changed, and the computer didn’t peek.",
    "A daily deal’s seal is published the day before, and is the same for everyone, so the server can’t deal against you alone. If your device saw it then, it holds your game to it. A challenge has the cards of your friend’s game, which they have seen.",
    "With no sign-up, anyone can look at the day’s cards as another player. So the ranking is only for fun, and has no names or prizes.",
  ],
  offline: "Offline games",
  offlineMore:
    "With no server, your own device picks the secret and holds the deck. The check shows that the game kept the rules and that the computer played from its own cards. It can’t show anyone else that you didn’t look, so these games are marked as played offline.",
  carried: "Carried games",
  carriedMore:
    "With “Keep playing without signal”, the server gives your device its secret after the deal, so that the device can work out the computer’s replies in a tunnel. The deal is as fair as ever, and the server makes every reply again. But nothing shows anyone else that you didn’t look, so these games are marked as carried. A game with another person is never carried.",
  yourself: "Check it elsewhere",
  yourselfMore:
    "Download a game’s record from its replay. On any computer with Deste, this checks the deal and every move of the computer, with no server:",
  format: "The record’s format is published, so you can also write a checker of your own.",
  schema: "The record’s schema",
  history: "Your games",
  open: "Open a record",
};
