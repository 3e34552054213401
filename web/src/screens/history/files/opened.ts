/** The file that is open. It stays in this tab's memory, and is sent nowhere. */

import type { GameRecord } from "../../../domain/record";
import { observable } from "../../../lib/observable";
import { type Cause, read, UnreadableFile } from "./parse";

type Found = Omit<GameRecord, "events"> & { text: string; began: string | null };

/** `refusal` may follow some games that could be read. */
type Opened = {
  name: string;
  games: Found[];
  refusal?: { code: Cause | "not_opened"; what?: string };
};

export const opened = observable<Opened | null>(null);

export async function open(files: File[]): Promise<Opened> {
  const found: Opened = { name: "", games: [] };
  try {
    for (const file of files) {
      found.name = file.name;
      for await (const [{ events, ...top }, text] of read(file)) {
        const at = events[0]?.at;
        found.games.push({
          ...top,
          text,
          began: typeof at === "string" && Date.parse(at) ? at : null,
        });
      }
    }
  } catch (error) {
    found.refusal = error instanceof UnreadableFile ? error : { code: "not_opened" };
  }
  opened.set(found);
  return found;
}
