/** Finds what a record uses that only a later release can know. */

import { definitionOf } from "../../../domain/definition";
import type { GameRecord } from "../../../domain/record";
import type { GameName } from "../../../domain/types";
import { ENTRY_FIELDS, INPUT_FIELDS, isObject, WORDS } from "./shape";

const PRESETS = ["daily", "practice", "challenge"];

/** The fields of the events that follow from a choice, and of the kinds of seat and move. */
const FIELDS: Record<string, string[]> = {
  deal_started: ["deal", "dealer", "deck", "buried"],
  hands_dealt: ["hands"],
  pile_taken: ["seat", "cards", "bonus", "face_down"],
  pile_swept: ["team", "cards"],
  deal_scored: ["teams"],
  castle_built: ["dealer", "castle", "hands"],
  castle_scored: ["teams"],
  game_ended: ["scores", "winner", "reason"],
  human: ["name", "bot"],
  bot: ["level"],
  open: [],
  ...Object.fromEntries(PRESETS.map((kind) => [kind, ["date", "source", "cut"]])),
  play: ["card", "pile"],
  skip: [],
};

/** Undefined for a tag that this release doesn't have. */
export function fieldsOf(tag: string): string[] | undefined {
  const input = INPUT_FIELDS.get(tag);
  return input ? Object.keys(input) : Object.hasOwn(FIELDS, tag) ? FIELDS[tag] : undefined;
}

/** The first such name or value. What is merely of the wrong shape is left for the replay. */
export function firstUnknown({ game, events }: GameRecord): string | undefined {
  if (typeof game === "string" && !definitionOf(game)) return game.slice(0, 40);
  for (const event of Array.isArray(events) ? events : []) {
    const [unknown] = inTagged(event, "type", game);
    if (unknown !== undefined) return unknown.slice(0, 40);
  }
}

function* inTagged(value: unknown, tagField: string, game: GameName): Generator<string> {
  if (!isObject(value)) return;
  const tag = value[tagField];
  if (typeof tag !== "string") return;
  const fields = fieldsOf(tag);
  if (!fields) return yield tag;
  const known = [tagField, ...Object.keys(ENTRY_FIELDS), ...fields];
  yield* Object.keys(value).filter((field) => !known.includes(field));
  for (const [field, words] of Object.entries(WORDS)) {
    const word = value[field];
    if (typeof word === "string" && !words.includes(word)) yield word;
  }
  const seats = Array.isArray(value.seats) ? value.seats : [];
  for (const seat of seats) yield* inTagged(seat, "kind", game);
  yield* inTagged(value.preset, "kind", game);
  yield* inTagged(value.move, "type", game);
  if (tag === "game_created" && value.game === game) yield* inSetup(value.options, seats, game);
}

function* inSetup(options: unknown, seats: unknown[], game: GameName): Generator<string> {
  const { options: offered, seatCounts } = definitionOf(game) ?? { options: {}, seatCounts: [] };
  for (const [name, value] of Object.entries(isObject(options) ? options : {})) {
    if (!Object.hasOwn(offered, name)) yield name;
    else if (!offered[name].some((it) => it === value)) yield `${name}: ${JSON.stringify(value)}`;
  }
  if (seats.length > 1 && !seatCounts.includes(seats.length)) yield `seats: ${seats.length}`;
}
