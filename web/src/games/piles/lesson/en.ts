export default {
  intro:
    "You and your partner, who sits opposite, fight for twelve piles. This takes about two minutes. Piles was invented by Fabio Pozzi.",
  steps: [
    [
      "The first card picks your colour.",
      "Tap the red 9, then the red 4. Like colours always stack.",
    ],
    [
      "To cover black, count higher.",
      "Red neighbours lift your 6 to 8, and drop their 8 to 6. Cover it.",
    ],
    [
      "You score the black cards under red.",
      "Your partner laid a black Ace, worth 9. Cover it with the 10.",
    ],
    [
      "Piles change hands.",
      "That one now holds 13 black points. Take it back with the King of hearts.",
    ],
    [
      "Or skip.",
      "A random card of yours goes to your team, and scores if it is black. Most of yours are.",
    ],
    ["Your last card, your choice.", "Pick it up, compare the piles, and take the best."],
  ],
  ahead: ["A black King: 4 points.", "Everyone has ten turns. Let’s go to your last."],
  recap:
    "End with your colour on top of the other colour’s cards: Ace 9, King 4, Queen 3, Jack 2, any other 1.",
};
