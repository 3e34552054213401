import { useLayoutEffect, useState } from "preact/hooks";

/**
 * State for something that the player means to do and has not yet done. It is dropped when the page
 * is hidden, and after `lifetime` milliseconds.
 */
export function useIntention<T>(lifetime: number): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ value: T; at: number } | null>(null);
  useLayoutEffect(() => {
    if (!held) return;
    const drop = () => hold(null);
    const timer = setTimeout(drop, lifetime);
    document.addEventListener("visibilitychange", drop);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", drop);
    };
  }, [held]);
  // Timers stand still while a device sleeps, and the clock does not.
  const fresh = held && !document.hidden && Math.abs(Date.now() - held.at) < lifetime;
  return [
    fresh ? held.value : null,
    (value) => hold(value === null ? null : { value, at: Date.now() }),
  ];
}
