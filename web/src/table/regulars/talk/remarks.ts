/** Decides who says what, and when. It reads who moved and what was won, and never a card. */

import { type Character, castOf, opponentsIn } from "../../../domain/cast";
import type { PublicEvent, View } from "../../../domain/types";
import { applyEvent } from "../../../domain/view";
import { tableOf } from "../../definition";

/** As the speaker sees it: `bonus` and `gain` are their own, `stung` and `setback` the person's. */
export type Occasion =
  "hello" | "bonus" | "stung" | "gain" | "setback" | "skip" | "won" | "lost" | "drawn";

/** `line` counts round the speaker's lines for the occasion. */
export type Remark = { seq: number; speaker: Character; occasion: Occasion; line: number };

export const MOVES_BETWEEN = 8;
const LARGE_TAKE = 9;
/** Early in a deal the lead changes with every other move. */
const SETTLING_MOVES = 16;
/** The most lines that anyone has for an occasion. */
const LINES: Partial<Record<Occasion, number>> = { bonus: 2, stung: 2, gain: 2, setback: 2 };

export const talksAt = (view: View): boolean => view.you !== null && opponentsIn(view).length > 0;

const firstLine = ({ id }: View): number => Number.parseInt(id.slice(-3, -1), 16);

const byOpponent = (view: View, occasion: Occasion): Remark => ({
  seq: 0,
  speaker: opponentsIn(view)[0],
  occasion,
  line: firstLine(view),
});

export const greeting = (view: View): Remark => byOpponent(view, "hello");

/** Null unless the game was played to its end. */
export function lastWord(view: View): Remark | null {
  if (view.result?.reason !== "played" || !talksAt(view)) return null;
  const { winner } = view.result;
  return byOpponent(
    view,
    winner === null ? "drawn" : winner === (view.you ?? 0) % 2 ? "lost" : "won",
  );
}

/** Follows a game's events once each. The same events always give the same remarks. */
export class Remarks {
  readonly made: Remark[] = [];
  private view: View | null = null;
  private moves = 0;
  private spokeAt = -MOVES_BETWEEN;
  private leader?: number;
  private used: string[] = [];

  constructor(private readonly you: number) {}

  follow(events: PublicEvent[], upTo = events.length): this {
    for (const event of events.slice(this.view?.version ?? 0, upTo)) {
      const view = applyEvent(this.view, event, this.you);
      this.view = view;
      const { dealStart, moveEvents } = tableOf(view.game);
      if (event.type === dealStart) {
        Object.assign(this, { moves: 0, spokeAt: -MOVES_BETWEEN, leader: undefined, used: [] });
      }
      if (moveEvents.includes(event.type)) this.moves++;
      const occasion = this.occasionOf(event, view);
      if (occasion && "seat" in event) this.say(view, event.seat, occasion);
    }
    return this;
  }

  private occasionOf(event: PublicEvent, { table }: View): Occasion | undefined {
    if (!table || !("seat" in event)) return undefined;
    const [team, own] = [event.seat % 2, event.seat !== this.you];
    const [before, lead] = [this.leader, table.points[0] - table.points[1]];
    if (lead) this.leader = lead > 0 ? 0 : 1;
    if ("bonus" in event && event.bonus) return own ? "bonus" : "stung";
    if (event.type === "turn_skipped") return own ? "skip" : undefined;
    const overtook = this.moves > SETTLING_MOVES && before === 1 - team && this.leader === team;
    const large = "bonus" in event && event.cards >= LARGE_TAKE;
    return overtook || large ? (own ? "gain" : "setback") : undefined;
  }

  /** The person's move is answered by the opponent who played just before it. */
  private say(view: View, mover: number, occasion: Occasion): void {
    const speaker = castOf(view).at(mover === this.you ? mover - 1 : mover) as Character;
    const name = `${speaker} ${occasion}`;
    const said = this.used.filter((it) => it === name).length;
    if (this.moves - this.spokeAt < MOVES_BETWEEN || said >= (LINES[occasion] ?? 1)) return;
    this.spokeAt = this.moves;
    this.used.push(name);
    this.made.push({ seq: view.version, speaker, occasion, line: firstLine(view) + said });
  }
}
