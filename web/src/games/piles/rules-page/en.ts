export default {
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
};
