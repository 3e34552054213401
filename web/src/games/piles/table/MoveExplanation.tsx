import type { Card, PilesTable } from "../../../domain/types";
import { signed } from "../../../table/Bar";
import type { Scene } from "../../../table/scene";
import { teamsOf } from "../../../table/seating";
import { NEIGHBOURS, tops } from "../rules/laws";
import { t } from "../strings";
import type { MovePreview } from "./preview";

interface Props {
  scene: Scene;
  table: PilesTable;
  card: Card;
  pile: number;
  preview: MovePreview;
}

/** What a move would do, or why it can't be made. */
export function MoveExplanation({ scene: { words, shown }, table, card, pile, preview }: Props) {
  const { allowed, strength, after, change } = preview;
  const showing = tops(table.castle);
  if (!allowed) {
    return (
      <p class="refused">
        {t.refused(words.rank(card), strength, words.rank(showing[pile]), table.values[pile])}
      </p>
    );
  }
  const teams = teamsOf(shown);
  const swings = teams
    .filter((team) => change[team])
    .map((team) => `${words.team(team)}\u00a0${signed(change[team])}`);
  const changed = NEIGHBOURS[pile]
    .filter((near) => after.values[near] !== table.values[near])
    .map((near) => `${words.card(showing[near])} ${t.counts(after.values[near])}`);
  return (
    <p>
      <b>{t.preview(words.rank(card), after.values[pile])}</b>{" "}
      <small>
        {!table.colours && after.colours && `${t.claims(t.colours[after.colours[teams[0]]])} `}
        {swings.join(", ") || t.noChange}
      </small>
      <span class="sr-only">
        . {changed.length > 0 && t.neighbours(changed.join(", "))} {t.again}
      </span>
    </p>
  );
}
