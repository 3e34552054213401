export default {
  title: (game: string) => `Rules of ${game}`,
  tutorial: "Learn by playing",
  play: "Play",
  points: (count: number): string => (count === 1 ? "1 point" : `${count} points`),
  each: (count: number) => `${count} each`,
  tableRules: "Table rules",
  pisti: {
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
  },
  piles: {
    lead: "Four players in two teams, red and black, fight over twelve piles. Hold a pile at the end, and you score the other team’s cards buried in it.",
    credit: "Piles was invented by Fabio Pozzi.",
    castle: "The castle",
    castleText:
      "Twelve cards lie face up in three rows of four. Everyone holds ten cards and has ten turns. Partners sit opposite, and the first card played gives its player’s team that colour.",
    castleFigure: "A pile’s neighbours are beside, above and below it, never diagonal.",
    value: "What a card counts",
    valueText:
      "Its rank, from Ace 1 to King 13, plus 1 for each neighbour of its own colour, minus 1 for each of the other.",
    valueFigure: "The black 10 has three black neighbours and one red: 10+3−1 = 12.",
    turn: "Your turn",
    turnText:
      "Play a card of either colour on any pile. On its own colour, it may always go. On the other colour, it must count more there than the top card does.",
    coverFigure: "In this corner the black 8 counts 6, and a red 6 counts 8. So the 6 covers it.",
    skip: "Or skip",
    skipText:
      "You may always skip. A random card leaves your hand for your team’s collection, and only you see which. If it has the other colour, it scores for you.",
    score: "The score",
    scoreText:
      "When the hands are empty, each team collects the piles topped by its colour, and its skipped cards. Of these it scores only the cards of the other colour. The higher score wins.",
    worth: ["Ace", "King", "Queen", "Jack", "Any other card"],
    scoreFigure: "Red is on top, so red scores the black cards: 1+9+3 = 13.",
    options: [
      [
        "Covering by rank.",
        "In the inventor’s own rules, the covering card counts its plain rank, and only the top card feels its neighbours. Choose it when you set up a game.",
      ],
    ],
  },
};
