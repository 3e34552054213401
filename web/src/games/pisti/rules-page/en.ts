export default {
  lead: "The card game of Turkey’s coffee houses, for two players, or four in pairs. Take the pile, catch the cards that score, and pounce on any card left alone.",
  deal: "The deal",
  dealText:
    "Four cards start the pile: three face down, and one face up on top. Everyone gets four cards, and four more whenever all hands are empty, until the deck is out. The player after the dealer leads.",
  dealFigure: "Whoever takes the pile first gets to see the three hidden cards.",
  turn: "Your turn",
  turnText: "Play any one card. Unless it takes the pile, it stays on top.",
  match: "The same rank as the top card takes the pile. Suits don’t matter.",
  jack: "A Jack takes any pile. On an empty table it takes nothing.",
  pisti: "Pişti!",
  pistiText:
    "Take a pile of just one card by matching its rank, and you have made a pişti. A Jack on any other lone card is an ordinary take.",
  ten: "A pişti: 10 points.",
  twenty: "A Jack on a lone Jack: 20 points.",
  score: "The score",
  scoreText:
    "What is left on the table at the end goes to the side that took last. Each side then counts its cards and adds its piştis. The higher score wins.",
  worth: ["Ten of diamonds", "Two of clubs", "Aces", "Jacks", "Most cards (nobody at 26 each)"],
  habits: "Four habits of a good player",
  habitList: [
    ["Count ranks.", "Once three of a rank have gone, nobody can match the fourth."],
    ["Keep Jacks for piles that matter.", "A big pile, or one with points in it."],
    [
      "Mind what you leave on top.",
      "It is the next player’s to take, with all that lies under it.",
    ],
    ["Hold something for the last take.", "It wins what is left, and often the most cards too."],
  ],
  options: [
    [
      "A match.",
      "Play to 101 or 151. Scores add up and the deal passes on, until a side has reached the target and the totals differ.",
    ],
    [
      "The last card.",
      "You may rule that the deal’s last card earns no pişti, as most Turkish tables do.",
    ],
    [
      "An opening Jack.",
      "You may rule that a Jack turned up at the deal goes to the bottom of the pile.",
    ],
  ],
};
