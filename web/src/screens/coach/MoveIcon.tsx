import type { Move, View } from "../../domain/types";
import { gameOf } from "../../games/registry";
import type { Words } from "../../table/words";
import { Card } from "../../ui/cards/Card";
import { t } from "./strings";
import "./move-icon.css";

/** A move in words, given the view in which it is made. */
export function moveName(move: Move, { table }: View, words: Words): string {
  if (move.type === "skip") return t.skip;
  const top = table && gameOf(table.game).covered?.(table, move);
  return top ? t.on(words.card(move.card), words.card(top)) : words.card(move.card);
}

/** A small picture of a move: its card, or a card's back for a skip. */
export const MoveIcon = ({ move }: { move: Move }) => (
  <span class="move-token">
    <Card card={move.type === "play" ? move.card : undefined} />
  </span>
);
