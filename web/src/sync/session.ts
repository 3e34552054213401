/** One open game, whether the server or this device holds the deck. */

import { type Problem, unreachable } from "../api/problem";
import type { Order } from "../api/types";
import type { Move, SeenEvent, View } from "../rules/types";
import { handsInPlay } from "./notices";
import { driveOnline } from "./online";
import type { Refusal } from "./shelves";
import { read } from "./store";
import { watched } from "./watched";

export type { Order, Refusal };
export { handsInPlay };

export type SessionState = {
  /** Null until the first events are in. Always exactly what `events` lead to. */
  view: View | null;
  events: SeenEvent[];
  /** Your move, until its event is in `events` or it is refused. */
  pending: Move | null;
  /** Every order that the server has yet to answer, such as a resignation made in a tunnel. */
  queued: Order[];
  link: "live" | "connecting" | "away" | "local";
  /** Why the last order was refused, until `dismiss` or the next `send`. */
  refusal: Refusal | null;
  /** When the turn clock runs out, on the clock of `Date.now()`. */
  deadline: number | null;
  /** Why the game can't be followed. `view` may still hold what the device has of it. */
  problem: Problem | null;
};

export type Session = {
  readonly state: SessionState;
  subscribe(listener: (state: SessionState) => void): () => void;
  /** Resolves once answered, and never rejects. A move is ignored while another is pending. */
  send(order: Order): Promise<void>;
  dismiss(): void;
  /** Follows the stream's named frames, until the returned function is called. */
  onSignal<T>(name: string, listener: (data: T) => void): () => void;
  close(): void;
};

/** What a driver is given to work with. */
export type Seam = {
  id: string;
  key?: string;
  closed: AbortSignal;
  state(): SessionState;
  show(changes: Partial<SessionState>): void;
  signal(name: string, data: unknown): void;
};
export type Driver = (order: Order) => Promise<void>;

/** With a `key`, as a spectator. */
export function openGame(id: string, key?: string): Session {
  const closing = new AbortController();
  const signals = new EventTarget();
  const state = watched<SessionState>({
    ...{ view: null, events: [], pending: null, queued: [] },
    ...{ link: "connecting", refusal: null, deadline: null, problem: null },
  });
  let inPlay = 0;
  const count = (now: number) => {
    const more = now - inPlay;
    inPlay = now;
    handsInPlay.set(handsInPlay.value + more);
  };
  const seam: Seam = {
    id,
    key: key || undefined,
    closed: closing.signal,
    state: () => state.value,
    show(changes) {
      if (closing.signal.aborted) return;
      state.set({ ...state.value, ...changes });
      count(state.value.view?.result ? 0 : 1);
    },
    signal: (name, detail) => signals.dispatchEvent(new CustomEvent(name, { detail })),
  };
  count(1);
  const driver = drive(seam);
  return {
    get state() {
      return state.value;
    },
    subscribe: state.subscribe,
    async send(order) {
      const move = order.type === "play" || order.type === "skip" ? order : null;
      const { pending, view } = state.value;
      if (!view || key || (move && pending)) return;
      seam.show({ pending: move ?? pending, refusal: null });
      await (await driver)(order);
    },
    dismiss: () => seam.show({ refusal: null }),
    onSignal(name, listener) {
      const pass = (event: Event) => listener((event as CustomEvent).detail);
      signals.addEventListener(name, pass);
      return () => signals.removeEventListener(name, pass);
    },
    close() {
      closing.abort();
      count(0);
    },
  };
}

async function drive(seam: Seam): Promise<Driver> {
  const own = !seam.key && (await read("offline", seam.id));
  if (!own) return driveOnline(seam);
  const offline = await import("../offline/driver").catch(() => null);
  if (!offline) seam.show({ link: "away", problem: unreachable() });
  return offline?.driveOffline(seam, own) ?? (async () => {});
}
