/** Plays a lesson by the real rules, stopping wherever the learner has something to do. */

import type { Lesson } from "../../domain/lesson";
import { create, LocalGame } from "../../domain/localGame";
import type { GameName, Move, Seat } from "../../domain/types";

const SECRET = "0".repeat(64);

export class Tutor {
  private local: LocalGame;

  constructor(
    game: GameName,
    readonly lesson: Lesson,
  ) {
    const others = Array<Seat>(this.lesson.seats - 1).fill({ kind: "bot", level: "easy" });
    this.local = LocalGame.begin(
      create("lesson", game, [{ kind: "human", name: "" }, ...others], {}, SECRET),
      { type: "deck_cut", seat: 0, entropy: "0" },
      ...this.lesson.dealt,
    );
  }

  get visible() {
    return this.local.visibleTo(0);
  }

  /** Which of the taught moves is due, or -1 where the lesson jumps ahead or is over. */
  get step(): number {
    return this.lesson.taught.indexOf(this.made);
  }

  get stepsDone(): number {
    return this.lesson.taught.filter((move) => move < this.made).length;
  }

  /** The move that the learner is asked for, or null if any will do. */
  get asked(): Move | null {
    return this.step < 0 || this.made === this.lesson.free ? null : this.written;
  }

  /** The learner's move, and the answers up to their next turn. */
  play(move: Move): void {
    this.make(move);
    while (this.local.turn) this.make(this.written);
  }

  jumpAhead(): void {
    while (this.step < 0 && this.local.turn !== null) this.make(this.written);
  }

  private get made(): number {
    return this.local.game.moves;
  }

  private get written(): Move {
    const [card, pile] = this.lesson.moves[this.made].split("@");
    return pile === "-" ? { type: "skip" } : { type: "play", card, ...(pile && { pile: +pile }) };
  }

  private make(move: Move): void {
    const { moves, seats } = this.lesson;
    const seat = this.made % seats;
    if (move.type === "skip" && this.made < moves.length - seats) {
      // Chance would pick the card that a skip costs, and the later moves depend on it.
      const card = moves[this.made].slice(0, 2);
      this.local = LocalGame.begin(...this.local.entries, { type: "turn_skipped", seat, card });
    } else this.local.do(seat, seat ? { type: "computer_move", move, engine: "lesson" } : move);
  }
}
