import { NEIGHBOURS, tops } from "../../rules/piles/laws";
import type { Card, PilesTable } from "../../rules/types";
import { signed } from "../Bar";
import type { Scene } from "../scene";
import { teamsOf } from "../seating";
import { t } from "../strings";
import type { Outlook } from "./outlook";

interface Props {
  scene: Scene;
  table: PilesTable;
  card: Card;
  pile: number;
  outlook: Outlook;
}

/** What a move would do, or why it can't be made. */
export function Verdict({ scene: { words, shown }, table, card, pile, outlook }: Props) {
  const { allowed, strength, after, change } = outlook;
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
      <b>{t.outlook(words.rank(card), after.values[pile])}</b>{" "}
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
