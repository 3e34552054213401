import type { PistiTable } from "../../domain/types";
import { lazy } from "../../ui/lazy";
import type { Game } from "../definition";
import { TITLES } from "../titles";
import { legal } from "./rules/laws";
import { applyEvent } from "./rules/view";
import { t } from "./strings";
import { describe } from "./words";

const Breakdown = lazy(() => import("./sheets/Breakdown"));

export const pisti: Game<PistiTable> = {
  id: "pisti",
  title: TITLES.pisti,
  seatCounts: [2, 4],
  options: {
    target: [null, 101, 151],
    last_card_pisti: [true, false],
    jack_up: ["stays", "buried"],
  },
  art: ["2C", "TD", "JS"],
  emblem: ["JS", "JH"],
  tagline: () => t.tagline,
  matchLength: ({ target }) => !!target && t.to(target as number),
  hasCounter: true,
  scores: ({ totals, points }, event) =>
    totals.map((total, team) => total + (event.type === "deal_scored" ? 0 : points[team])),
  moveEvents: ["card_played"],
  applyEvent,
  legal: (_, { hand }) => legal(hand),

  loadLayout: () => import("./table/PistiTable"),
  Breakdown,
  fetchSheets: Breakdown.load,
  describe,
  durations: {
    deal_started: 0,
    hands_dealt: 750,
    pile_taken: 520,
    pile_swept: 750,
    deal_scored: 0,
  },
  effect(event) {
    switch (event.type) {
      case "deal_started":
        return { cards: "dealt", silent: true };
      case "hands_dealt":
        return { cards: "dealt" };
      case "pile_taken":
        return { cards: "swept", bonus: !!event.bonus };
      case "pile_swept":
        return { cards: "swept", to: `[data-seat="${event.team}"]` };
    }
  },
  dealStart: "deal_started",
  dealEnd: "deal_scored",
  thinkingTime: 330,

  loadRules: () => import("./rules"),
  loadPages: () => import("./pages"),
  loadReasons: () => import("./coach/tr"),
};
