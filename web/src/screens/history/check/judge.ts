/** Joins a record's check with what this device knows of its signer, and of the game. */

import type { GameRecord } from "../../../domain/record";
import { loadRules } from "../../../domain/rules";
import { witness } from "../../../sync/pastGames";
import { sealFor } from "./dailySeals";
import { differenceButErasure } from "./erasure";
import { Fault } from "./fault";
import { type Trust, trustIn } from "./serverKey";
import { type Verdict, verify } from "./verify";

/** `kept` is the record that the device holds, if it contradicts this one. `foretold` says that
 the device was shown this daily deal's commitment a day ahead. */
export type Judgement = Verdict & { trust: Trust | null; kept?: GameRecord; foretold?: boolean };

/** The first four are worded as `deste verify` words them. */
export type Conclusion = "played" | "lawful" | "incomplete" | "unsound" | "update";

export async function judge(record: GameRecord, id: string, kept?: GameRecord): Promise<Judgement> {
  await loadRules();
  const verdict = verify(record, await witness(id), id);
  const shown = verdict.witness?.commitmentSignature?.key;
  const trust = verdict.signer ? await trustIn(verdict.signer, shown) : null;
  const fromServer = trust === "pinned" || trust === "changed";
  // An upload has its times and its player's name corrected.
  if (kept && fromServer && !verdict.fault && !verdict.unknown && verdict.basis !== "offline") {
    const change = differenceButErasure(record, { ...kept, signature: record.signature });
    if (change) return { ...verdict, trust, kept, fault: new Fault("rewritten", null, change) };
  }
  // Another server's record of the same day has a commitment of its own.
  const sound = !verdict.fault && verdict.unknown === null;
  const seal = sound && trust === "pinned" && verdict.witness ? sealFor(record) : undefined;
  if (seal && seal !== record.commitment) {
    const fault = new Fault("commitment", null, { found: record.commitment, expected: seal });
    return { ...verdict, trust, fault };
  }
  return { ...verdict, trust, foretold: !!seal };
}

export function conclusionOf(judgement: Judgement): Conclusion {
  const { fault, unknown, notRecomputed, trust, basis } = judgement;
  if (fault) return "unsound";
  if (unknown !== null) return "update";
  if (notRecomputed) return "incomplete";
  return trust === "pinned" && basis !== "offline" ? "played" : "lawful";
}
