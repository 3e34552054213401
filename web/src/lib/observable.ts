/** A value that screens can follow. */
export type Observable<T> = {
  readonly value: T;
  set(value: T): void;
  /** Calls `listener` on each later change, until the returned function is called. */
  subscribe(listener: (value: T) => void): () => void;
};

export function observable<T>(value: T): Observable<T> {
  const listeners = new Set<(value: T) => void>();
  return {
    get value() {
      return value;
    },
    set(next) {
      if (next === value) return;
      value = next;
      for (const listener of [...listeners]) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
