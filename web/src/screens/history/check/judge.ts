/** Joins a record's check with what this device knows of its signer, and of the game. */

import type { GameRecord } from "../../../domain/record";
import { loadRules } from "../../../domain/rules";
import { witness } from "../../../sync/pastGames";
import { differenceButErasure } from "./erasure";
import { Fault } from "./fault";
import { type Trust, trustIn } from "./serverKey";
import { type Verdict, verify } from "./verify";

/** `kept` is the record that the device holds, if it contradicts this one. */
export type Judgement = Verdict & { trust: Trust | null; kept?: GameRecord };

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
  return { ...verdict, trust };
}

export function conclusionOf(judgement: Judgement): Conclusion {
  const { fault, unknown, notRecomputed, trust, basis } = judgement;
  if (fault) return "unsound";
  if (unknown !== null) return "update";
  if (notRecomputed) return "incomplete";
  return trust === "pinned" && basis !== "offline" ? "played" : "lawful";
}
