export default {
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
    ["Hold something for the last take.", "It also wins what is left. Keep the Jack: play the 3."],
    ["Take last.", "Play your Jack. The side with more cards gets 3 points."],
  ],
  ahead: ["That’s the game.", "It goes on like this until the deck runs out."],
  recap:
    "Count ranks, keep Jacks for piles that matter, mind what you leave on top, and hold something for the last take.",
};
