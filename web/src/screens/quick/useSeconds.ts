import { useEffect, useState } from "preact/hooks";
import { steadyNow } from "../../lib/clock";

/** The whole seconds since a time on the steady clock. Draws again as they pass. */
export function useSeconds(since: number): number {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setTimeout(() => redraw({}), 1000 - ((steadyNow() - since) % 1000));
    return () => clearTimeout(timer);
  });
  return Math.floor((steadyNow() - since) / 1000);
}
