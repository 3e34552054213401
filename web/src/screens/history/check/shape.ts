/** Validates a record's input fields. All other fields are compared with what the rules derive. */

type Validator = (value: unknown) => boolean;
type Shape = Record<string, Validator>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const text: Validator = (value) => typeof value === "string";
const integer: Validator = Number.isInteger;
const oneOf =
  (...values: unknown[]): Validator =>
  (value) =>
    values.includes(value);
const matches =
  (pattern: RegExp): Validator =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const optional =
  (isValid: Validator): Validator =>
  (value) =>
    value == null || isValid(value);
const listOf =
  (isValid: Validator): Validator =>
  (value) =>
    Array.isArray(value) && value.every(isValid);
const anyOf =
  (...shapes: Shape[]): Validator =>
  (value) =>
    isObject(value) && shapes.some((shape) => !invalidField(value, shape));

const LEVELS = ["easy", "medium", "hard", "expert"];
const END_REASONS = ["played", "resigned", "called_off", "claimed", "idle"];
const CALL_OFF_REASONS = ["by_player", "nobody_came", "no_cut"];

/** The values that this release knows of each field to which a later one may add more. */
export const WORDS = { level: LEVELS, reason: [...END_REASONS, ...CALL_OFF_REASONS] };

const card = matches(/^[A2-9TJQK][CDHS]$/);
const level = oneOf(...LEVELS);
const time: Validator = (value) =>
  matches(/^\d{4}-/)(value) && !Number.isNaN(Date.parse(value as string));
const play = { card, pile: optional(integer) };
const engine = optional(text);
const flag = optional(oneOf(true, false));

const table = {
  id: text,
  game: text,
  options: (value: unknown) => isObject(value) && !Object.values(value).some(isObject),
  seats: listOf(
    anyOf(
      { kind: oneOf("human"), name: text, bot: flag },
      { kind: oneOf("bot"), level },
      { kind: oneOf("open") },
    ),
  ),
  commitment: text,
};

export const RECORD_FIELDS: Shape = {
  ...table,
  format_version: oneOf(1),
  secret: text,
  cuts: listOf(text),
  events: listOf(isObject),
  result: anyOf({
    scores: listOf(integer),
    winner: optional(integer),
    reason: oneOf(...END_REASONS),
  }),
};

export const ENTRY_FIELDS: Shape = { seq: integer, at: time, type: text };

export const INPUT_FIELDS = new Map(
  Object.entries<Shape>({
    game_created: {
      ...table,
      host: integer,
      clock: optional(integer),
      offline: flag,
      hints: flag,
      rated: flag,
      public: flag,
      preset: optional(
        anyOf({ kind: text, date: optional(text), source: optional(text), cut: optional(text) }),
      ),
    },
    seat_taken: { seat: integer, name: text, bot: flag },
    seat_left: { seat: integer, freed: flag },
    bot_seated: { seat: integer, level },
    deck_cut: { seat: integer, entropy: matches(/^[0-9a-zA-Z]{1,64}$/) },
    card_played: { seat: integer, ...play, engine },
    turn_skipped: { seat: integer, card, engine },
    hint_given: {
      seat: integer,
      move: anyOf({ type: oneOf("play"), ...play }, { type: oneOf("skip") }),
    },
    game_carried: { seat: integer },
    player_resigned: { seat: integer, idle: flag },
    rating_decided: {
      counts: oneOf(true, false),
      ratings: optional(listOf(integer)),
      deviations: optional(listOf(integer)),
    },
    player_away: { seat: integer },
    player_returned: { seat: integer },
    game_claimed: { seat: integer },
    game_called_off: { seat: integer, reason: oneOf(...CALL_OFF_REASONS) },
  }),
);

/** The first field that fails validation. */
export const invalidField = (value: object, shape: Shape): string | undefined =>
  Object.keys(shape).find((field) => !shape[field]((value as Record<string, unknown>)[field]));
