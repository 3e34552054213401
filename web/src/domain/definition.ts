import type { Card, GameName, Options, PublicEvent, View } from "./types";

/** A game's table as one viewer sees it. */
export type PublicTable = NonNullable<View["table"]>;

/** What is known of a game from the first load on. */
export interface GameDefinition<Table = PublicTable> {
  id: GameName;
  /** The same in every language. */
  title: string;
  /** The default comes first. */
  seatCounts: number[];
  /** Each option's values, the default first. */
  options: Record<string, Options[string][]>;
  /** The cards that stand for the game: a fan on Home, and a pair in lists. */
  art: Card[];
  emblem: Card[];
  /** Whether its table offers the counter of ranks seen. */
  hasCounter?: boolean;
  /** Named wherever the game is credited. */
  inventor?: string;
  /** Each team's running score just after `event`. */
  scores(table: Table, event: PublicEvent): number[];
}
