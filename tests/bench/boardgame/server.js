// A yardstick: two-player Pişti on boardgame.io, with its default store, which is in memory.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const DECK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const worth = (card) => ({ "2C": 2, TD: 3 })[card] ?? Number("AJ".includes(card[0]));

function deal(G) {
  G.hands = [G.stock.splice(0, 4), G.stock.splice(0, 4)];
}

function play({ G, playerID }, card) {
  const hand = G.hands[playerID];
  if (!hand.includes(card)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  const top = G.pile.at(-1);
  G.pile.push(card);
  if (top && (card[0] === top[0] || card[0] === "J")) {
    if (G.pile.length === 2 && card[0] === top[0]) G.bonus[playerID] += top[0] === "J" ? 20 : 10;
    G.taken[playerID].push(...G.pile.splice(0));
    G.lastTaker = Number(playerID);
  }
  if (G.stock.length && G.hands.every((held) => !held.length)) deal(G);
}

function scores(G) {
  const heaps = G.taken.map((heap, seat) => (seat === G.lastTaker ? [...heap, ...G.pile] : heap));
  return heaps.map(
    (heap, seat) =>
      heap.reduce((sum, card) => sum + worth(card), G.bonus[seat]) + (heap.length > 26 ? 3 : 0),
  );
}

const pisti = {
  name: "pisti",
  disableUndo: true,
  setup: ({ random }) => {
    const stock = random.Shuffle(DECK);
    const G = { stock, pile: stock.splice(0, 4), taken: [[], []], bonus: [0, 0], lastTaker: 1 };
    deal(G);
    return G;
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { play: { move: play, client: false } },
  endIf: ({ G }) => (G.hands.some((held) => held.length) ? undefined : { scores: scores(G) }),
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    top: G.pile.at(-1),
    pile: G.pile.length,
    stock: G.stock.length,
    taken: G.taken.map((heap) => heap.length),
    bonus: G.bonus,
  }),
};

Server({ games: [pisti], origins: [Origins.LOCALHOST] }).run(
  { port: { host: "127.0.0.1", port: Number(process.argv[2]) } },
  () => console.log("The yardstick is ready"),
);
