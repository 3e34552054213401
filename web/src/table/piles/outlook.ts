import { followPiles } from "../../rules/piles/follow";
import { mayCover, strength, tops } from "../../rules/piles/laws";
import type { Card, PilesTable, View } from "../../rules/types";

/** What would come of playing a card on a pile. */
export interface Outlook {
  allowed: boolean;
  /** What the card counts against the one that it would cover. */
  strength: number;
  after: PilesTable;
  /** The change in each team's points. */
  change: number[];
  /** How much your lead would grow. */
  gain: number;
}

export function outlook(
  { you, options }: View,
  table: PilesTable,
  card: Card,
  pile: number,
): Outlook {
  const seat = you ?? 0;
  const showing = tops(table.castle);
  const after = followPiles(table, { type: "card_played", seq: 0, at: "", seat, card, pile }, you);
  const change = after.points.map((points, team) => points - table.points[team]);
  return {
    allowed: mayCover(card, pile, showing, options.cover),
    strength: strength(card, pile, showing, options.cover),
    after,
    change,
    gain: change[seat % 2] - change[1 - (seat % 2)],
  };
}
