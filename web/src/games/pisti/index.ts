import type { GameDefinition } from "../../domain/definition";
import type { PistiTable } from "../../domain/types";

export const pisti: GameDefinition<PistiTable> = {
  id: "pisti",
  title: "Pişti",
  seatCounts: [2, 4],
  options: {
    target: [null, 101, 151],
    last_card_pisti: [true, false],
    jack_up: ["stays", "buried"],
  },
  art: ["2C", "TD", "JS"],
  emblem: ["JS", "JH"],
  hasCounter: true,
  scores: ({ totals, points }, event) =>
    totals.map((total, team) => total + (event.type === "deal_scored" ? 0 : points[team])),
};
