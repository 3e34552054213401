/** The tables at which a preset deal is played. */

import { Illegal } from "./commands";
import { storedOptions } from "./create";
import { definitionOf } from "./definition";
import type { EventOf } from "./events";
import { isSolo } from "./seats";
import type { View } from "./types";

export type Preset = NonNullable<View["preset"]>;

/** A day's commitment fixes the cards only if everyone has the same seat, rules and cut. */
export function requireFit(created: EventOf<"game_created">, preset: Preset): void {
  const { game, seats, options, offline, rated, clock, hints } = created;
  const { kind, date, source, cut } = preset;
  const alone = isSolo({ seats });
  const dated = /^\d{4}-\d\d-\d\d$/.test(date ?? "");
  const isChallenge = () =>
    source && (date == null || dated) && (cut == null || /^[0-9a-zA-Z]{1,64}$/.test(cut));
  const isDaily = () =>
    dated &&
    source == null &&
    cut == null &&
    seats.length === Math.min(...definitionOf(game).seatCounts) &&
    seats.slice(1).every((seat) => seat.kind === "bot" && seat.level === "expert") &&
    JSON.stringify(options) === JSON.stringify(storedOptions(game, {})) &&
    (hints === false || kind === "practice");
  if (!alone || offline || rated || clock || !(kind === "challenge" ? isChallenge() : isDaily())) {
    throw new Illegal("malformed", "This table doesn't fit its `preset`.");
  }
}
