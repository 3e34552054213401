export default {
  title: (game: string) => `Learn ${game}`,
  start: "Start",
  leave: "Leave the tutorial",
  rules: "Read the rules",
  step: (now: number, of: number) => `Step ${now} of ${of}`,
  barred: "For now, make the move that is marked.",
  jump: "Jump ahead",
  jumpFirst: "Tap “Jump ahead” to go on.",
  done: "You’re ready",
  play: "Play a real game",
  pisti: {
    intro:
      "Take cards from the pile to score. This takes about two minutes, on a deal we have set up for you.",
    steps: [
      ["Match the top card.", "The same rank takes the whole pile. Play your black 7."],
      ["Pişti!", "Matching a card that lies alone scores 10. Play your 4."],
      [
        "Keep Jacks for piles that matter.",
        "A Jack takes any pile, but this one is worth nothing. Play the 7.",
      ],
      ["Now it matters.", "The ten of diamonds is worth 3. Take the pile with your Jack."],
      ["Mind what you leave on top.", "An Ace is worth 1, the two of clubs 2. Give the 5 instead."],
      ["Count ranks.", "A lone card risks a pişti. But three 7s have gone, so yours is safe."],
      [
        "Hold something for the last take.",
        "It also wins what is left. Keep the Jack: play the 3.",
      ],
      ["Take last.", "Play your Jack. The side with more cards gets 3 points."],
    ],
    ahead: ["That’s the game.", "It goes on like this until the deck runs out."],
    recap:
      "Count ranks, keep Jacks for piles that matter, mind what you leave on top, and hold something for the last take.",
  },
  piles: {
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
      ["Piles change hands.", "That one now holds 13 black points. Take it back with your King."],
      [
        "Or skip.",
        "A random card of yours goes to your team, and scores if it is black. Most of yours are.",
      ],
      ["Your last card, your choice.", "Pick it up, compare the piles, and take the best."],
    ],
    ahead: ["A black King: 4 points.", "Everyone has ten turns. Let’s go to your last."],
    recap:
      "End with your colour on top of the other colour’s cards: Ace 9, King 4, Queen 3, Jack 2, any other 1.",
  },
};
