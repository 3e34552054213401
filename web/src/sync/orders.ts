/** Shows a game's outbox in its session: what is pending, and what was refused. */

import { randomHex } from "../api/request";
import type { Command, Order } from "../api/types";
import type { SeenEvent } from "../rules/types";
import { acknowledge, deliver, isMove, post, posted } from "./outbox";
import type { Seam } from "./session";
import { read } from "./store";

export async function trackOrders({ id, key, closed, state, show }: Seam) {
  let stored = (key ? undefined : await read("outbox", id))?.commands ?? [];
  /** Sent from this table, and not yet on disk. */
  let fresh: Command[] = [];
  /** Accepted, though the answer has overtaken its events. */
  let answered: { command: Command; version: number } | undefined;
  let beats = 0;

  function shown(events: SeenEvent[]) {
    const queued = [...stored, ...fresh];
    if (answered && answered.version <= events.length) answered = undefined;
    const early = answered ? [answered.command] : [];
    const open = [...early, ...queued]
      .filter(isMove)
      .find((move) => events.slice(move.version).every((event) => event.type === "hint_given"));
    if (!open) return { queued, pending: null };
    const { id: _id, version: _version, ...move } = open;
    // The same object for the same move, so that the table doesn't set it moving again.
    const { pending } = state();
    return { queued, pending: JSON.stringify(pending) === JSON.stringify(move) ? pending : move };
  }

  if (!key) {
    const unsubscribe = posted.subscribe((news) => {
      if (news?.game !== id || closed.aborted) return;
      stored = news.outbox?.commands ?? [];
      fresh = fresh.filter((command) => !stored.some((it) => it.id === command.id));
      if (news.answered && isMove(news.answered.command)) [answered, beats] = [news.answered, 0];
      const refusal = news.outbox?.refusal;
      show({ ...shown(state().events), ...(refusal && { refusal }) });
      if (refusal) acknowledge(id);
    });
    closed.addEventListener("abort", unsubscribe);
    deliver(id);
  }

  function send(order: Order): Promise<void> {
    const version = isMove(order) ? { version: state().events.length } : {};
    const command = { ...order, id: randomHex(6), ...version };
    fresh.push(command);
    show(shown(state().events));
    return post(id, command);
  }

  /** If the stream beats on without an accepted move's events, a failover has lost the move. */
  function beat() {
    if (!answered || ++beats < 2) return;
    fresh.push(answered.command);
    post(id, answered.command);
    answered = undefined;
  }

  return { shown, send, beat };
}
