import type { ComponentType, VNode } from "preact";
import {
  definitionOf,
  definitions,
  type GameDefinition,
  type PublicTable,
} from "../domain/definition";
import type { Colour, GameName, PublicEvent, View } from "../domain/types";
import type { Scene } from "./scene";
import type { Words } from "./words";

/** Sentences that are falsy are left out. */
export type Sentences = (string | false | 0 | undefined)[];

/** What is seen, heard and felt at one of a game's own events. */
export interface Effect {
  /** Dealt cards fly in. Swept ones fly off once they have landed, and a discarded one at once. */
  cards?: "dealt" | "swept" | "discarded";
  /** A selector for where they go, if not to the event's seat. */
  to?: string;
  /** It earns a bonus, which is celebrated before the cards go. */
  bonus?: boolean;
  silent?: boolean;
}

/** The component that lays out one game's cards. Declared as a method, so that any game's fits. */
export type Layout<Table = PublicTable> = {
  draw(props: { scene: Scene; table: Table }): VNode;
}["draw"];

/** A game as the table draws it. Times are in milliseconds at normal speed. */
export interface TableDefinition<Table = PublicTable> extends GameDefinition<Table> {
  loadLayout(): Promise<{ default: Layout<Table> }>;
  /** Where each point came from, in the last deal that was scored. Loaded lazily. */
  Breakdown: ComponentType<{ view: View }>;
  /** Fetches the breakdown and whatever else opens over the table. */
  fetchSheets(): Promise<unknown>;
  /** Words for the game's own events, or undefined to use the shared ones. */
  describe(event: PublicEvent, words: Words): Sentences | undefined;
  /** What a name plate shows besides the name. */
  plate?(table: Table, seat: number): { colour?: Colour; detail: string };
  /** How long each of the game's own events is animated. One that is not listed is not shown. */
  durations: Partial<Record<PublicEvent["type"], number>>;
  effect(event: PublicEvent): Effect | undefined;
  /** In a game of several deals, the events that start and score one. */
  dealStart?: PublicEvent["type"];
  dealEnd?: PublicEvent["type"];
  /** The pause before another seat's move. */
  thinkingTime: number;
}

// The registry takes only games that are whole, so each definition has this part too.
export const tableDefinitions = definitions as TableDefinition[];
export const tableOf = definitionOf as (name: GameName) => TableDefinition;
