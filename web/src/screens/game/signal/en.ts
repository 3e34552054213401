export default {
  meanwhile: "Play offline meanwhile",
  callYou: "We’ll call you back when this game can go on.",
  backAgain: "The signal is back. Your other game can go on.",
  goBack: "Back to that game",
  playingOn: "No signal. Play on: your moves will be sent.",
  notCarried: "This game will wait if the signal drops.",
  diverged: "This game went another way",
  causes: {
    elsewhere:
      "It was also played on from another device, and those moves reached the server first.",
    server:
      "The server’s game differs from the one that this device worked out without signal. That shouldn’t happen: show the evidence to whoever runs this server.",
  },
  follows:
    "The server’s game is the one that counts, and the table now shows it. This device has kept its own as evidence.",
  saveEvidence: "Save the evidence",
  goOn: "Go on",
};
