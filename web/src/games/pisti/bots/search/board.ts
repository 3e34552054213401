/** A deal of Pişti that changes in place. Seats and teams count from the seat that led it. */

import { HAND, MAJORITY } from "../../rules/laws";
import { cardAt, type Hand, JACK, POINTS, type RankCounts, rankOf, withoutPlace } from "./cards";

export const TURNS = 48;
export const NONE = -1;

/** `target` is 0 for a single deal. */
export type Rules = { seats: number; lastCardPisti: boolean; target: number };

export class Board {
  turn = 0;
  /** The rank on top of the pile, the pile's size, and the points face up in it. */
  top = NONE;
  size = 0;
  pilePoints = 0;
  /** The face-down cards that were never shown, which leaves out buried Jacks. */
  faceDown: RankCounts = 0;
  /** These are in no score until the deal is settled. */
  faceDownPoints = 0;
  /** The seat that took the face-down cards, and so has seen them. */
  firstTaker = NONE;
  lastTeamToTake = 1;
  /** The leading team's cards less the other's. */
  cardLead = 0;
  /** Each team's points in the match. */
  leaderScore = 0;
  otherScore = 0;
  readonly hands: Hand[] = [0, 0, 0, 0];
  /** The cards shown of each rank, counted in four bits for each: Ace to 7, and 8 to King. */
  private lowShown = 0;
  private highShown = 0;

  constructor(readonly rules: Rules) {}

  /** The board before any play, with empty hands. */
  static dealt(rules: Rules, top: number, buriedJacks: number): Board {
    const board = new Board(rules);
    board.top = rankOf(top);
    board.size = HAND;
    board.pilePoints = POINTS[top];
    board.faceDownPoints = buriedJacks;
    board.show(JACK, buriedJacks);
    board.show(board.top, 1);
    return board;
  }

  copy(from: Board): this {
    this.turn = from.turn;
    this.top = from.top;
    this.size = from.size;
    this.pilePoints = from.pilePoints;
    this.faceDown = from.faceDown;
    this.faceDownPoints = from.faceDownPoints;
    this.firstTaker = from.firstTaker;
    this.lastTeamToTake = from.lastTeamToTake;
    this.cardLead = from.cardLead;
    this.leaderScore = from.leaderScore;
    this.otherScore = from.otherScore;
    this.lowShown = from.lowShown;
    this.highShown = from.highShown;
    for (let seat = 0; seat < 4; seat++) this.hands[seat] = from.hands[seat];
    return this;
  }

  /** The seat on turn. There are 2 or 4, so masks and shifts do for division. */
  get seat(): number {
    return this.turn & (this.rules.seats - 1);
  }

  /** How many cards the seat on turn holds. */
  get held(): number {
    return HAND - ((this.turn >> (this.rules.seats >> 1)) & 3);
  }

  /** The turn at which the present hands were dealt. */
  get dealtAt(): number {
    return this.turn & (-HAND * this.rules.seats);
  }

  shown(rank: number): number {
    return (rank < 7 ? this.lowShown >> (4 * rank) : this.highShown >> (4 * (rank - 7))) & 15;
  }

  /** The seat on turn plays the card at this place in its hand. */
  play(place: number): void {
    const hand = this.hands[this.seat];
    this.hands[this.seat] = withoutPlace(hand, place);
    this.lay(cardAt(hand, place));
  }

  /** The public half of a play: everything but the hand. */
  lay(card: number): void {
    const { seat } = this;
    const rank = rankOf(card);
    this.show(rank, 1);
    this.turn++;
    const counts = this.turn < TURNS || this.rules.lastCardPisti;
    const takes = rank === this.top || (rank === JACK && this.size > 0);
    if (this.size === 1 && rank === this.top && counts) this.pilePoints += rank === JACK ? 20 : 10;
    this.top = rank;
    this.size++;
    this.pilePoints += POINTS[card];
    if (!takes) return;
    this.collect(seat & 1);
    if (this.firstTaker === NONE) this.firstTaker = seat;
  }

  /** Scores the face-down cards if taken, and at the deal's end the last pile and the majority. */
  settle(): void {
    if (this.firstTaker === NONE) this.pilePoints += this.faceDownPoints;
    else this.score(this.firstTaker & 1, this.faceDownPoints);
    if (this.turn < TURNS) return;
    this.collect(this.lastTeamToTake);
    if (this.cardLead !== 0) this.score(this.cardLead > 0 ? 0 : 1, MAJORITY);
  }

  score(team: number, points: number): void {
    if (team === 0) this.leaderScore += points;
    else this.otherScore += points;
  }

  private collect(team: number): void {
    this.score(team, this.pilePoints);
    this.cardLead += team === 0 ? this.size : 0 - this.size;
    this.lastTeamToTake = team;
    this.top = NONE;
    this.size = this.pilePoints = 0;
  }

  private show(rank: number, cards: number): void {
    if (rank < 7) this.lowShown += cards << (4 * rank);
    else this.highShown += cards << (4 * (rank - 7));
  }
}
