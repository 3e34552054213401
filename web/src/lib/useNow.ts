import { useEffect, useState } from "preact/hooks";

const MINUTE = 60_000;

/** The time of day, for words such as "Today". Draws again each minute, and on a return to the page. */
export function useNow(): number {
  const [, redraw] = useState({});
  useEffect(() => {
    const tick = () => redraw({});
    const timer = setTimeout(tick, MINUTE - (Date.now() % MINUTE));
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  });
  return Date.now();
}
