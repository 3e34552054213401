import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { create, LocalGame } from "../domain/localGame";

const vectors = ["pisti", "piles"].flatMap((game) =>
  readFileSync(`../tests/vectors/${game}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => ({ game, ...JSON.parse(line) })),
);

test.each(vectors)("$game, $shows: the same deals, legal moves and scores", (vector) => {
  const people = vector.cuts.length;
  const seats = Array.from({ length: vector.seats }, (_, seat) =>
    seat < people ? { kind: "human", name: "A" } : { kind: "bot", level: "easy" },
  );
  const table = LocalGame.begin(create("v", vector.game, seats, vector.options, vector.secret));
  for (const [seat, entropy] of vector.cuts.entries()) table.do(seat, { type: "cut", entropy });

  expect(table.visibleTo(0).view).toMatchObject({
    commitment: vector.commitment,
    dealer: vector.dealer,
  });

  const legalCounts = vector.moves.map((text) => {
    const [who, card, pile] = text.split(" ");
    const seat = Number(who);
    const count = table.visibleTo(seat).view.legal.length;
    const move =
      card === "skip" ? { type: "skip" } : { type: "play", card, pile: pile && Number(pile) };
    table.do(seat, seat < people ? move : { type: "computer_move", move, engine: "vector" });
    return count;
  });

  const { view, events } = table.visibleTo(0);
  expect(view.result.scores).toEqual(vector.scores);
  if (vector.game === "pisti") {
    expect(table.entries.flatMap((entry) => entry.deck?.join(" ") ?? [])).toEqual(vector.decks);
  } else {
    expect(events[people + 1].castle).toEqual(vector.decks[0].split(" ").slice(40));
    expect(legalCounts).toEqual(vector.legal_counts);
    expect(view.table.score.map((team) => team.colour)).toEqual(vector.colours ?? [null, null]);
    expect(view.table.score.map((team) => team.forfeits)).toEqual(vector.forfeits);
  }
});
