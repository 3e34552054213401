/** Reads records as people save them: one or many, in UTF-8 or UTF-16, in any layout. */

import type { GameRecord } from "../../../domain/record";
import { GAME_NAMES } from "../../../games/registry";
import { firstUnknown } from "../check/known";
import { invalidField, RECORD_FIELDS } from "../check/shape";

export type Cause =
  | "empty"
  | "not_json"
  | "cut_off"
  | "too_large"
  | "too_deep"
  | "not_a_record"
  | "newer_format"
  | "unknown_game"
  | "needs_update"
  | "doubled_key"
  | "misshapen";

/** `what` is the version, game or field that the cause is about. */
export class UnreadableFile extends Error {
  constructor(
    readonly code: Cause,
    readonly what = "",
  ) {
    super(code);
  }
}

/** Characters in one record, as for `deste verify`. */
export const LIMIT = 2_000_000;
const MAX_DEPTH = 32;
const CHUNK = 1 << 20;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

/** A game from a later release is passed over, so that the rest of its file opens. */
const LATER: Cause[] = ["newer_format", "unknown_game", "needs_update"];

/** Each record with its text, which takes far less memory to keep. Throws UnreadableFile. */
export async function* read(file: Blob): AsyncGenerator<[GameRecord, string]> {
  const split = splitter();
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const decoder = new TextDecoder(encodingOf(start));
  let found = false;
  let later: UnreadableFile | undefined;
  for (let at = 0; at < file.size; at += CHUNK) {
    const bytes = await file.slice(at, at + CHUNK).arrayBuffer();
    for (const text of split.feed(decoder.decode(bytes, { stream: true }))) {
      found = true;
      try {
        yield [parse(text), text];
      } catch (error) {
        if (!(error instanceof UnreadableFile && LATER.includes(error.code))) throw error;
        later ??= error;
      }
    }
  }
  if (split.unfinished()) throw new UnreadableFile("cut_off");
  if (!found) throw new UnreadableFile("empty");
  if (later) throw later;
}

export function parse(text: string): GameRecord {
  let record: GameRecord;
  let keys = -1;
  try {
    record = JSON.parse(text, function (_, value) {
      if (!Array.isArray(this)) keys++;
      return value;
    });
  } catch {
    throw new UnreadableFile("not_json");
  }
  // Readers differ on which of two equal keys counts. Each key has one colon outside any string.
  if (text.replace(STRING, "").split(":").length - 1 > keys)
    throw new UnreadableFile("doubled_key");
  const { format, format_version: version, game } = record;
  if (format !== "deste-record") throw new UnreadableFile("not_a_record");
  if (Number.isInteger(version) && version > 1)
    throw new UnreadableFile("newer_format", `${version}`);
  const unknown = firstUnknown(record);
  if (unknown !== undefined) {
    throw new UnreadableFile(GAME_NAMES.includes(game) ? "needs_update" : "unknown_game", unknown);
  }
  const field = invalidField(record, RECORD_FIELDS);
  if (field) throw new UnreadableFile("misshapen", field);
  return record;
}

/** TextDecoder needs a label. JSON starts with ASCII, so a zero byte means UTF-16 with no BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** Finds where each outermost object ends, so that no more than one is ever parsed at once. */
function splitter() {
  let partial = "";
  let depth = 0;
  let blanks = 0;
  let inArray = false;
  let inString = false;
  let escaped = false;

  function skipSeparator(char: string): void {
    if (char === "[" && inArray) throw new UnreadableFile("too_deep");
    if (char === "[" || (char === "]" && inArray)) inArray = !inArray;
    else if (!/[\s,]/.test(char)) throw new UnreadableFile(inArray ? "not_a_record" : "not_json");
    if (++blanks > LIMIT) throw new UnreadableFile("too_large");
  }

  function* feed(text: string): Generator<string> {
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const char = text[at];
      if (inString) {
        inString = escaped || char !== '"';
        escaped = !escaped && char === "\\";
      } else if (!depth && char !== "{") skipSeparator(char);
      else if (char === '"') inString = true;
      else if (char === "{" || char === "[") {
        if (!depth) [from, blanks] = [at, 0];
        if (++depth > MAX_DEPTH) throw new UnreadableFile("too_deep");
      } else if ((char === "}" || char === "]") && !--depth) {
        yield withinLimit(partial + text.slice(from, at + 1));
        partial = "";
      }
    }
    if (depth) partial = withinLimit(partial + text.slice(from));
  }

  return { feed, unfinished: () => depth > 0 || inArray };
}

function withinLimit(text: string): string {
  if (text.length > LIMIT) throw new UnreadableFile("too_large");
  return text;
}
