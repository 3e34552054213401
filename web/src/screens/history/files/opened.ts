/** The files that are open. They stay in this tab's memory, and are sent nowhere. */

import type { GameRecord } from "../../../domain/record";
import { observable } from "../../../lib/observable";
import { type Cause, read, UnreadableFile } from "./parse";

export type Found = Omit<GameRecord, "events"> & { text: string; began: string | null };

/** `partly` says that some of that file's games could be read. */
type Refusal = { file: string; partly: boolean; code: Cause | "not_opened"; what?: string };

type Opened = { games: Found[]; refusals: Refusal[] };

export const opened = observable<Opened | null>(null);

/** A file that can't be read keeps no other from opening. */
export async function open(files: File[]): Promise<Opened> {
  const found: Opened = { games: [], refusals: [] };
  for (const file of files) {
    const before = found.games.length;
    try {
      for await (const [{ events, ...top }, text] of read(file)) {
        const at = events[0]?.at;
        const began = typeof at === "string" && Date.parse(at) ? at : null;
        found.games.push({ ...top, text, began });
      }
    } catch (error) {
      const { code, what }: Pick<Refusal, "code" | "what"> =
        error instanceof UnreadableFile ? error : { code: "not_opened" };
      found.refusals.push({ file: file.name, partly: found.games.length > before, code, what });
    }
  }
  opened.set(found);
  return found;
}
