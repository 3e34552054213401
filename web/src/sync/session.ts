/** One open game, whether the server or this device holds the deck. */

import type { Problem } from "../api/problem";
import type { PlayerCommand } from "../api/types";
import { type Prediction, predict } from "../domain/moves";
import type { Move, PublicEvent, View } from "../domain/types";
import { observable } from "../lib/observable";
import type { Refusal } from "./dbSchema";
import { startDriver } from "./driver";
import { isMoveCommand } from "./outbox";
import { gamesInPlay } from "./status";

export type SessionState = {
  /** Null until the first events are in. Always exactly what `events` lead to. */
  view: View | null;
  events: PublicEvent[];
  /** Your move, until its event is in `events` or it is refused. */
  pending: Move | null;
  /** What `pending` should lead to, which the table shows without waiting for the server. */
  predicted: Prediction | null;
  /** Every command that the server has yet to answer, such as a resignation made offline. */
  queued: PlayerCommand[];
  connection: "live" | "connecting" | "away" | "local";
  /** Why the last command was refused, until `dismiss` or the next `send`. */
  refusal: Refusal | null;
  /** When the turn clock runs out, on the clock of `steadyNow()`. */
  deadline: number | null;
  /** Why the game can't be followed. `view` may still hold what the device has of it. */
  problem: Problem | null;
};

export type Session = {
  readonly state: SessionState;
  subscribe(listener: (state: SessionState) => void): () => void;
  /** Resolves once answered, and never rejects. A move is ignored while another is pending. */
  send(command: PlayerCommand): Promise<void>;
  dismiss(): void;
  /** Follows the stream's named frames, until the returned function is called. */
  onMessage<T>(name: string, listener: (data: T) => void): () => void;
  close(): void;
};

/** What a driver is given to work with. */
export type SessionContext = {
  id: string;
  key?: string;
  closed: AbortSignal;
  state(): SessionState;
  setState(changes: Partial<SessionState>): void;
  emit(name: string, data: unknown): void;
};
export type Driver = (command: PlayerCommand) => Promise<void>;

/** With a `key`, as a spectator. */
export function openGame(id: string, key?: string): Session {
  const closing = new AbortController();
  const messages = new EventTarget();
  const state = observable<SessionState>({
    ...{ view: null, events: [], pending: null, predicted: null, queued: [] },
    ...{ connection: "connecting", refusal: null, deadline: null, problem: null },
  });
  let inPlay = 0;
  const count = (now: number) => {
    const more = now - inPlay;
    inPlay = now;
    gamesInPlay.set(gamesInPlay.value + more);
  };
  const context: SessionContext = {
    id,
    key: key || undefined,
    closed: closing.signal,
    state: () => state.value,
    setState(changes) {
      if (closing.signal.aborted) return;
      const next = { ...state.value, ...changes };
      if (next.view !== state.value.view || next.pending !== state.value.pending)
        next.predicted = predict(next.view, next.pending);
      state.set(next);
      count(state.value.view?.result ? 0 : 1);
    },
    emit: (name, detail) => messages.dispatchEvent(new CustomEvent(name, { detail })),
  };
  count(1);
  const driver = startDriver(context);
  return {
    get state() {
      return state.value;
    },
    subscribe: state.subscribe,
    async send(command) {
      const move = isMoveCommand(command) ? command : null;
      const { pending, view } = state.value;
      if (!view || key || (move && pending)) return;
      context.setState({ pending: move ?? pending, refusal: null });
      await (await driver)(command);
    },
    dismiss: () => context.setState({ refusal: null }),
    onMessage(name, listener) {
      const pass = (event: Event) => listener((event as CustomEvent).detail);
      messages.addEventListener(name, pass);
      return () => messages.removeEventListener(name, pass);
    },
    close() {
      closing.abort();
      count(0);
    },
  };
}
