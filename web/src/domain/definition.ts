import type { Rules } from "./rules";
import type { Card, GameName, Move, Options, PublicEvent, View } from "./types";

/** A game's table as one viewer sees it. */
export type PublicTable = NonNullable<View["table"]>;

/** What the domain knows of a game from the first load on. None of it needs a hidden card. */
export interface GameDefinition<Table = PublicTable> {
  id: GameName;
  /** The same in every language. */
  title: string;
  /** The default comes first. */
  seatCounts: number[];
  /** Each option's values, the default first. */
  options: Record<string, Options[string][]>;
  /** Options added since the game's release. They are left out at their default. */
  laterOptions?: string[];
  /** The cards that stand for the game: a fan on Home, and a pair in lists. */
  art: Card[];
  emblem: Card[];
  /** Whether its table offers the counter of ranks seen. */
  hasCounter?: boolean;
  /** Named wherever the game is credited. */
  inventor?: string;
  /** Each team's running score just after `event`. */
  scores(table: Table, event: PublicEvent): number[];
  /** The types of event that record a seat's move. */
  moveEvents: PublicEvent["type"][];
  /** What an event changes in a view, beyond the seats, the result and a card leaving the hand. */
  applyEvent(table: Table | null, event: PublicEvent, view: View): Partial<View>;
  /** The moves of the viewer, whose turn it is. */
  legal(table: Table, view: View): Move[];
  loadRules(): Promise<{ default: Rules }>;
}

/** Filled by `games/registry.ts`, so that the layers below it import no game. */
export const definitions: GameDefinition[] = [];

export const definitionOf = (name: GameName) =>
  definitions.find((game) => game.id === name) as GameDefinition;
