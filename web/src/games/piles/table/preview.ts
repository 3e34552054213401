import type { Card, PilesTable, View } from "../../../domain/types";
import { mayCover, strength, tops } from "../rules/laws";
import { applyToTable } from "../rules/view";

/** What would come of playing a card on a pile. */
export interface MovePreview {
  allowed: boolean;
  /** What the card counts against the one that it would cover. */
  strength: number;
  after: PilesTable;
  /** The change in each team's points. */
  change: number[];
  /** How much your lead would grow. */
  gain: number;
}

export function previewMove(
  { you, options }: View,
  table: PilesTable,
  card: Card,
  pile: number,
): MovePreview {
  const seat = you ?? 0;
  const showing = tops(table.castle);
  const after = applyToTable(table, { type: "card_played", seq: 0, at: "", seat, card, pile }, you);
  const change = after.points.map((points, team) => points - table.points[team]);
  return {
    allowed: mayCover(card, pile, showing, options.cover),
    strength: strength(card, pile, showing, options.cover),
    after,
    change,
    gain: change[seat % 2] - change[1 - (seat % 2)],
  };
}
