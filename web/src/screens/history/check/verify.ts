/** Checks a record on this device: signature, commitment, deal, rules, computer moves and seen events. */

import { storedOptions } from "../../../domain/create";
import { commandFor } from "../../../domain/decide";
import { choose, hasEngine, isSearched, SEARCH } from "../../../domain/engines";
import type { LogEntry } from "../../../domain/events";
import type { GameRecord } from "../../../domain/record";
import { redact } from "../../../domain/redact";
import type { SearchLevel } from "../../../domain/search/engine";
import { chance, cutsMade, type GameState } from "../../../domain/state";
import type { Level, Move, View } from "../../../domain/types";
import { applyEvent } from "../../../domain/view";
import type { Witness } from "../../../sync/pastGames";
import { Fault, requireSame } from "./fault";
import { firstUnknown } from "./known";
import { replay } from "./replay";
import { fits, signerOf } from "./signature";
import { requireCommitment, requireCut, requireSeen } from "./witnessed";

export type Verdict = {
  fault: Fault | null;
  /** Something from a later release. If there is one, nothing but the signature was checked. */
  unknown: string | null;
  /** The key that signed the record, and whether it signed the commitment shown here too. */
  signer: string | null;
  commitmentSigned: boolean;
  /** The events before the fault, or all of them. */
  proved: LogEntry[];
  witness: Witness | null;
  /** `witnessed` means that this device was shown the commitment, and that its cut was used. */
  basis: "witnessed" | "record" | "offline";
  dealt: boolean;
  /** Counts of moves: all, those seen here, and the computer's that were and weren't recomputed. */
  moves: number;
  seen: number;
  computer: number;
  notRecomputed: number;
  /** Those of `notRecomputed` that the search can make again, which takes too long to do here. */
  searched: SearchedMove[];
  carried: boolean;
};

/** `view` is the seat's, just before event `seq`. */
type SearchedMove = {
  seq: number;
  level: SearchLevel;
  view: View;
  seed: Uint8Array;
  move: Move;
};

/** The level that moves for a person whose time has run out. */
const TIMEOUT_LEVEL: Level = "medium";

/** The levels that each of the server's engines plays, whether or not the app has it. */
const ENGINE_LEVELS = new Map([
  ["thumb-1", ["easy", "medium"]],
  ["plain-1", ["hard", "expert"]],
  ["search-1", ["hard", "expert"]],
]);

/** `id` is the game that the record was asked for. */
export function verify(record: GameRecord, witness: Witness | null, id = record.id): Verdict {
  const verdict: Verdict = {
    ...{ fault: null, proved: [], witness, basis: "record", dealt: false },
    ...{ unknown: null, signer: null, commitmentSigned: false },
    ...{ moves: 0, seen: 0, computer: 0, notRecomputed: 0, searched: [], carried: false },
  };
  try {
    verdict.signer = signerOf(record);
    verdict.commitmentSigned = isCommitmentSigned(id, witness, verdict.signer);
    requireSame("top", null, record, { id });
    verdict.unknown = firstUnknown(record) ?? null;
    if (verdict.unknown !== null) return verdict;
    if (witness) requireCommitment(record, witness);
    if (witness) requireCut(record, witness);
    verifyEvents(record, verdict);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    verdict.fault = error;
  }
  return verdict;
}

function isCommitmentSigned(id: string, witness: Witness | null, key: string | null): boolean {
  const { commitment, commitmentSignature: signature } = witness ?? {};
  return signature?.key === key && fits(signature, { format: "deste-commitment", id, commitment });
}

function verifyEvents(record: GameRecord, verdict: Verdict): void {
  const { witness } = verdict;
  let views: (View | null)[] = [];
  let last: GameState | undefined;
  for (const { entry, before, game } of replay(record)) {
    if (!before) {
      const { id, options, commitment } = game;
      const stated = { ...record, options: storedOptions(game.game, record.options) };
      requireSame("top", null, stated, { id, game: game.game, options, commitment });
      views = game.seats.map(() => null);
    } else if (game.table && !before.table) {
      requireSame("top", null, record, { cuts: cutsMade(game) });
    }
    if (witness) requireSeen(redact(entry, witness.you), witness);
    if (before && (entry.type === "card_played" || entry.type === "turn_skipped")) {
      verdict.moves++;
      if (witness?.events[entry.seq - 1]) verdict.seen++;
      if (entry.engine != null)
        verdict[
          recomputeMove(entry, before, views, verdict.searched) ? "computer" : "notRecomputed"
        ]++;
    }
    views = views.map((view, seat) => applyEvent(view, redact(entry, seat), seat));
    verdict.proved.push(entry);
    verdict.dealt = !!views[0]?.table;
    last = game;
  }
  const { seats, result, offline } = last as GameState;
  requireSame("top", null, record, { seats, cuts: cutsMade(last as GameState), result });
  const cutHere = verdict.dealt && witness?.cut && record.cuts.includes(witness.cut);
  verdict.carried = !!last?.carried;
  verdict.basis = offline ? "offline" : cutHere ? "witnessed" : "record";
}

/** Recomputes a computer's move from its seat's view. False if it is left for the search, or unknown. */
function recomputeMove(
  entry: LogEntry,
  game: GameState,
  views: (View | null)[],
  searched: SearchedMove[],
): boolean {
  const [seat, command] = commandFor(game, entry) ?? [0, null];
  const occupant = game.seats[seat];
  const level = occupant.kind === "bot" ? occupant.level : TIMEOUT_LEVEL;
  if (command?.type !== "computer_move") return false;
  if (ENGINE_LEVELS.get(command.engine)?.includes(level) === false) {
    throw new Fault("engine_level", entry.seq, { path: "engine", found: command.engine });
  }
  const [view, seed] = [views[seat] as View, chance(game).botSeed(game.moves + 1)];
  if (command.engine === SEARCH && isSearched(level)) {
    searched.push({ seq: entry.seq, level, view, seed, move: command.move });
  }
  if (!hasEngine(command.engine, level)) return false;
  const own = choose(level, view, seed);
  requireSame("computer", entry.seq, command.move, own);
  return true;
}
