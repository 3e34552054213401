import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../sync/session";
import { useWatched } from "../../sync/useWatched";
import { heardBy, type Presence } from "../heard";

/** A reconnection takes less than this, and is nobody else's business. */
const GRACE = 2000;

/** Who is connected. Arrivals show at once, and departures once they have lasted. */
export function usePresence(session: Session): Presence | undefined {
  const { presence } = useWatched(heardBy(session));
  const [lingering, setLingering] = useState(presence?.seats ?? []);
  useEffect(() => {
    if (!presence) return;
    setLingering((before) => [...new Set([...before, ...presence.seats])]);
    const timer = setTimeout(() => setLingering(presence.seats), GRACE);
    return () => clearTimeout(timer);
  }, [presence]);
  // Cut off, this device can't know who else is there.
  if (!presence || session.state.link === "away") return undefined;
  return { ...presence, seats: [...new Set([...lingering, ...presence.seats])] };
}
