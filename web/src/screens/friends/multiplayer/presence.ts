import { useEffect, useState } from "preact/hooks";
import { useObservable } from "../../../lib/useObservable";
import type { Session } from "../../../sync/session";
import { liveStatusOf, type Presence } from "../liveStatus";

/** A reconnection takes less than this, and is nobody else's business. */
const GRACE = 2000;

/** Who is connected. Arrivals show at once, and departures once they have lasted. */
export function usePresence(session: Session): Presence | undefined {
  const { presence } = useObservable(liveStatusOf(session));
  const [lingering, setLingering] = useState(presence?.seats ?? []);
  useEffect(() => {
    if (!presence) return;
    setLingering((before) => [...new Set([...before, ...presence.seats])]);
    const timer = setTimeout(() => setLingering(presence.seats), GRACE);
    return () => clearTimeout(timer);
  }, [presence]);
  // Cut off, this device can't know who else is there.
  if (!presence || session.state.connection === "away") return undefined;
  return { ...presence, seats: [...new Set([...lingering, ...presence.seats])] };
}
