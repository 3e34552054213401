/** The commitments to daily deals that this device was shown a day ahead. */

import type { GameRecord } from "../../../domain/record";
import { loadLocal, saveLocal } from "../../../lib/localStorage";

const KEPT = 120;

/** The first one seen for a day stands. */
export function keepSeal(game: string, date: string, commitment: string): void {
  const seals = { [`${date} ${game}`]: commitment, ...loadLocal("seals") };
  saveLocal("seals", Object.fromEntries(Object.entries(seals).sort().slice(-KEPT)));
}

export function sealFor({ game, events: [created] }: GameRecord): unknown {
  const date = created.type === "game_created" && created.preset?.date;
  return date ? loadLocal("seals")[`${date} ${game}`] : undefined;
}
