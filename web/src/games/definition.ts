import type { ComponentType } from "preact";
import type { PublicTable } from "../domain/definition";
import type { Lesson } from "../domain/lesson";
import type { Card, Move, Options } from "../domain/types";
import type { TableDefinition } from "../table/definition";
import type { Sentences } from "../table/turkishFacts";

/** All that the app knows of a game. Each `games/<game>/index.ts` makes one. */
export interface Game<Table = PublicTable> extends TableDefinition<Table> {
  /** One line about the game, for Home. */
  tagline(): string;
  /** Such as "to 101", where the options make a game longer than usual. */
  matchLength?(options: Options): string | false;
  /** The card that a move would cover, where that tells it from other moves. */
  covered?(table: Table, move: Move): Card | undefined;
  loadPages(): Promise<{ default: GamePages }>;
  /** The coach's reasons in Turkish, by code. The server words the English. */
  loadReasons(): Promise<{ sentences: Sentences }>;
}

export type BonusText = Record<"title" | "made" | "given" | "givenIs", string>;

export interface OptionsProps {
  /** An option that is left out shows its default. */
  value: Options;
  onChange: (value: Options) => void;
}

/** A game's part of the set-up, rules and tutorial screens. */
export interface GamePages {
  OptionControls: ComponentType<OptionsProps>;
  /** The options in a few words each, for a table's invitation. Most defaults go unsaid. */
  terms(options: Options): (string | false)[];
  /** Shown in place of the choice of players, where there is none. */
  SeatsNote?: ComponentType;
  RulesPage: ComponentType;
  /** For the statistics, in a game where a take can earn a bonus. */
  bonusText?: BonusText;
  lesson: Lesson;
  /** Each step, and `ahead`, is a heading and a line. */
  lessonText: { intro: string; steps: string[][]; ahead: string[]; recap: string };
}
