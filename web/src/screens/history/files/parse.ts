/** Reads records as people save them: one or many, in any Unicode encoding and any layout. */

import type { GameRecord } from "../../../domain/record";
import { misfit, TOP } from "../check/shape";

export type Cause =
  | "empty"
  | "not_json"
  | "cut_off"
  | "too_large"
  | "too_deep"
  | "not_a_record"
  | "newer_format"
  | "unknown_game"
  | "misshapen";

/** `what` is the version, game or field that the cause is about. */
export class Unreadable extends Error {
  constructor(
    readonly code: Cause,
    readonly what = "",
  ) {
    super(code);
  }
}

/** Characters in one record, as for `deste verify`. */
export const LIMIT = 2_000_000;
const DEEPEST = 32;
const CHUNK = 1 << 20;

/** Each record with its text, which takes far less memory to keep. Throws Unreadable. */
export async function* read(file: Blob): AsyncGenerator<[GameRecord, string]> {
  const split = splitter();
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const decoder = new TextDecoder(encodingOf(start));
  let found = false;
  for (let at = 0; at < file.size; at += CHUNK) {
    const bytes = await file.slice(at, at + CHUNK).arrayBuffer();
    for (const text of split.feed(decoder.decode(bytes, { stream: true }))) {
      found = true;
      yield [parse(text), text];
    }
  }
  if (split.unfinished()) throw new Unreadable("cut_off");
  if (!found) throw new Unreadable("empty");
}

export function parse(text: string): GameRecord {
  let record: GameRecord;
  try {
    record = JSON.parse(text);
  } catch {
    throw new Unreadable("not_json");
  }
  const { format, format_version: version, game } = record;
  if (format !== "deste-record") throw new Unreadable("not_a_record");
  if (Number.isInteger(version) && version > 1) throw new Unreadable("newer_format", `${version}`);
  const field = misfit(record, TOP);
  if (field) throw new Unreadable("misshapen", field);
  if (!["pisti", "piles"].includes(game)) throw new Unreadable("unknown_game", game.slice(0, 40));
  return record;
}

/** JSON begins with a plain character, so without a mark its zero byte gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** Finds where each outermost object ends, so that no more than one is ever parsed at once. */
function splitter() {
  let begun = "";
  let depth = 0;
  let blanks = 0;
  let listed = false;
  let quoted = false;
  let escaped = false;

  function between(mark: string): void {
    if (mark === "[" && listed) throw new Unreadable("too_deep");
    if (mark === "[" || (mark === "]" && listed)) listed = !listed;
    else if (!/[\s,]/.test(mark)) throw new Unreadable(listed ? "not_a_record" : "not_json");
    if (++blanks > LIMIT) throw new Unreadable("too_large");
  }

  function* feed(text: string): Generator<string> {
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const mark = text[at];
      if (quoted) {
        quoted = escaped || mark !== '"';
        escaped = !escaped && mark === "\\";
      } else if (!depth && mark !== "{") between(mark);
      else if (mark === '"') quoted = true;
      else if (mark === "{" || mark === "[") {
        if (!depth) [from, blanks] = [at, 0];
        if (++depth > DEEPEST) throw new Unreadable("too_deep");
      } else if ((mark === "}" || mark === "]") && !--depth) {
        yield within(begun + text.slice(from, at + 1));
        begun = "";
      }
    }
    if (depth) begun = within(begun + text.slice(from));
  }

  return { feed, unfinished: () => depth > 0 || listed };
}

function within(text: string): string {
  if (text.length > LIMIT) throw new Unreadable("too_large");
  return text;
}
