/** The fields of `game_created` that came after format 1. Each is left out at its default. */

import type { View } from "./types";

const DEFAULTS = { hints: true, rated: false, public: false, preset: undefined };

export type LaterTerms = Pick<View, keyof typeof DEFAULTS>;

/** Those of an event, state or view that are not at their default. */
export const laterTerms = (source: LaterTerms): LaterTerms =>
  Object.fromEntries(
    Object.entries(DEFAULTS).flatMap(([name, usual]) => {
      const value = source[name as keyof LaterTerms] ?? usual;
      return value === usual ? [] : [[name, value]];
    }),
  );

/** Practice or a challenge, whose cards may be known beforehand. */
export const repeatsDeal = ({ preset }: { preset?: { kind: string } | null }): boolean =>
  !!preset && preset.kind !== "daily";
