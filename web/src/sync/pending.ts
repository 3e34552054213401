/** Sends a session's commands through the outbox, and shows what is pending or was refused. */

import type { PlayerCommand } from "../api/types";
import { keepsPosition } from "../domain/moves";
import type { PublicEvent } from "../domain/types";
import { randomHex } from "../lib/random";
import { peek } from "./db";
import { type Answered, acknowledge, enqueue, flush, isMoveCommand, outboxUpdate } from "./outbox";
import type { SessionContext } from "./session";

export function trackPending({ id, key, closed, state, setState }: SessionContext) {
  /** Accepted by the server, with its events yet to arrive. */
  let answered: Answered | undefined;
  let heartbeats = 0;

  function shown(events: PublicEvent[]) {
    const queued = (key ? undefined : peek("outbox", id))?.commands ?? [];
    if (answered && answered.version <= events.length) answered = undefined;
    const early = answered ? [answered.command] : [];
    const open = [...early, ...queued]
      .filter(isMoveCommand)
      .find((move) => events.slice(move.version).every(keepsPosition));
    if (!open) return { queued, pending: null };
    const { id: _id, version: _version, ...move } = open;
    // The same object for the same move, so that the table doesn't animate it again.
    const { pending } = state();
    return { queued, pending: JSON.stringify(pending) === JSON.stringify(move) ? pending : move };
  }

  if (!key) {
    const unsubscribe = outboxUpdate.subscribe((update) => {
      if (update?.game !== id || closed.aborted) return;
      if (update.answered && isMoveCommand(update.answered.command))
        [answered, heartbeats] = [update.answered, 0];
      const refusal = update.outbox?.refusal;
      setState({ ...shown(state().events), ...(refusal && { refusal }) });
      if (refusal) acknowledge(id);
    });
    closed.addEventListener("abort", unsubscribe);
    flush(id);
  }

  function send(wanted: PlayerCommand): Promise<void> {
    const version = isMoveCommand(wanted) ? { version: state().events.length } : {};
    return enqueue(id, { ...wanted, id: randomHex(6), ...version });
  }

  /** If heartbeats go on without an accepted move's events, a failover has lost the move. */
  function onHeartbeat() {
    if (!answered || ++heartbeats < 2) return;
    const { command } = answered;
    answered = undefined;
    enqueue(id, command);
  }

  return { shown, send, onHeartbeat };
}
