/** The shapes of what a record chooses freely. All else in it is compared with what must follow. */

type Fits = (value: unknown) => boolean;
type Shape = Record<string, Fits>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const text: Fits = (value) => typeof value === "string";
const whole: Fits = Number.isInteger;
const oneOf =
  (...values: unknown[]): Fits =>
  (value) =>
    values.includes(value);
const like =
  (pattern: RegExp): Fits =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const optional =
  (fits: Fits): Fits =>
  (value) =>
    value == null || fits(value);
const listOf =
  (fits: Fits): Fits =>
  (value) =>
    Array.isArray(value) && value.every(fits);
const anyOf =
  (...shapes: Shape[]): Fits =>
  (value) =>
    isObject(value) && shapes.some((shape) => !misfit(value, shape));

const card = like(/^[A2-9TJQK][CDHS]$/);
const level = oneOf("easy", "medium", "hard", "expert");
const time: Fits = (value) => like(/^\d{4}-/)(value) && !Number.isNaN(Date.parse(value as string));
const play = { card, pile: optional(whole) };
const engine = optional(text);

const table = {
  id: text,
  game: text,
  options: (value: unknown) => isObject(value) && !Object.values(value).some(isObject),
  seats: listOf(
    anyOf(
      { kind: oneOf("human"), name: text },
      { kind: oneOf("bot"), level },
      { kind: oneOf("open") },
    ),
  ),
  commitment: text,
};

export const TOP: Shape = {
  ...table,
  format_version: oneOf(1),
  secret: text,
  cuts: listOf(text),
  events: listOf(isObject),
  result: anyOf({
    scores: listOf(whole),
    winner: optional(whole),
    reason: oneOf("played", "resigned", "called_off"),
  }),
};

export const STAMP: Shape = { seq: whole, at: time, type: text };

export const CHOICES = new Map(
  Object.entries<Shape>({
    game_created: {
      ...table,
      host: whole,
      clock: optional(whole),
      offline: optional(oneOf(true, false)),
    },
    seat_taken: { seat: whole, name: text },
    seat_left: { seat: whole },
    bot_seated: { seat: whole, level },
    deck_cut: { seat: whole, entropy: like(/^[0-9a-zA-Z]{1,64}$/) },
    card_played: { seat: whole, ...play, engine },
    turn_skipped: { seat: whole, card, engine },
    hint_given: {
      seat: whole,
      move: anyOf({ type: oneOf("play"), ...play }, { type: oneOf("skip") }),
    },
    player_resigned: { seat: whole },
    game_called_off: { seat: whole, reason: oneOf("by_player", "nobody_came", "no_cut") },
  }),
);

/** The first field that doesn't fit. */
export const misfit = (value: object, shape: Shape): string | undefined =>
  Object.keys(shape).find((field) => !shape[field]((value as Record<string, unknown>)[field]));
