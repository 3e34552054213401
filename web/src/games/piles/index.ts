import type { GameDefinition } from "../../domain/definition";
import type { PilesTable } from "../../domain/types";

export const piles: GameDefinition<PilesTable> = {
  id: "piles",
  title: "Piles",
  seatCounts: [4],
  options: { cover: ["value", "rank"] },
  art: ["AS", "QH", "9D", "KC"],
  emblem: ["KC", "AD"],
  inventor: "Fabio Pozzi",
  scores: ({ score, points }) => score?.map((team) => team.total) ?? points,
};
