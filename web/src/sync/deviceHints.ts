import type { Move } from "../domain/types";

export type HintSource = {
  /** Whether the server, whose hints come with a reason, is there and at the same position. */
  serverIsLevel(): boolean;
  /** Records this turn's hint, or gives it again. Throws a Problem. */
  take(): Promise<Move | undefined>;
};

/** By id, the open games whose deck this device holds. */
export const deviceHints = new Map<string, HintSource>();
