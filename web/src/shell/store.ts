import { useLayoutEffect, useState } from "preact/hooks";

export interface Store<T> {
  value: T;
  set(next: T): void;
  subscribe(listener: () => void): () => void;
}

/** A value that lives outside any one screen, and tells its listeners when it changes. */
export function store<T>(value: T): Store<T> {
  const listeners = new Set<() => void>();
  const held: Store<T> = {
    value,
    set(next) {
      held.value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return held;
}

export function useStore<T>(held: Store<T>): T {
  const [, draw] = useState({});
  const drawn = held.value;
  useLayoutEffect(() => {
    if (held.value !== drawn) draw({});
    return held.subscribe(() => draw({}));
  }, [held]);
  return drawn;
}
