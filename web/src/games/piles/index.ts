import type { PilesTable } from "../../domain/types";
import type { Game } from "../definition";
import { TITLES } from "../titles";
import { legal, tops } from "./rules/laws";
import { applyEvent } from "./rules/view";
import { Breakdown, fetchSheets } from "./sheets/lazy";
import { t } from "./strings";
import { describe } from "./words";

export const piles: Game<PilesTable> = {
  id: "piles",
  title: TITLES.piles,
  seatCounts: [4],
  options: { cover: ["value", "rank"] },
  art: ["AS", "QH", "9D", "KC"],
  emblem: ["KC", "AD"],
  tagline: () => t.tagline,
  inventor: "Fabio Pozzi",
  scores: ({ score, points }) => score?.map((team) => team.total) ?? points,
  moveEvents: ["card_played", "turn_skipped"],
  applyEvent,
  legal: ({ castle }, { hand, options }) => legal(hand, tops(castle), options.cover),

  loadLayout: () => import("./table/PilesTable"),
  Breakdown,
  fetchSheets,
  describe,
  plate: ({ colours, skips }, seat) => ({
    colour: colours?.[seat % 2],
    detail: skips[seat] ? t.skips(skips[seat]) : "",
  }),
  durations: { castle_built: 1100, turn_skipped: 450, castle_scored: 0 },
  effect(event) {
    switch (event.type) {
      case "castle_built":
        return { cards: "dealt" };
      case "turn_skipped":
        return { cards: "discarded", to: `[data-team="${event.seat % 2}"]` };
    }
  },
  thinkingTime: 800,

  covered: ({ castle }, move) => (move.type === "play" ? castle[move.pile ?? 0].at(-1) : undefined),
  loadRules: () => import("./rules"),
  loadPages: () => import("./pages"),
  loadReasons: () => import("./coach/tr"),
};
