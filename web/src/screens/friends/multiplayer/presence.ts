import { useEffect, useState } from "preact/hooks";
import { useObservable } from "../../../lib/useObservable";
import type { Session } from "../../../sync/session";
import { liveStatusOf, type Presence } from "../liveStatus";

/** Longer than a reconnection takes, so that other players don't see one as a departure. */
const GRACE_MS = 2000;

/** Who is connected. Arrivals show at once, and departures after the grace period. */
export function usePresence(session: Session): Presence | undefined {
  const { presence } = useObservable(liveStatusOf(session));
  const [recentSeats, setRecentSeats] = useState(presence?.seats ?? []);
  useEffect(() => {
    if (!presence) return;
    setRecentSeats((before) => [...new Set([...before, ...presence.seats])]);
    const timer = setTimeout(() => setRecentSeats(presence.seats), GRACE_MS);
    return () => clearTimeout(timer);
  }, [presence]);
  // Presence is unknown while this device is disconnected.
  if (!presence || session.state.connection === "away") return undefined;
  return { ...presence, seats: [...new Set([...recentSeats, ...presence.seats])] };
}
