import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { openGame, type Session, type SessionState } from "../../sync/session";

/** Keeps a game open for as long as its screen is drawn. */
export function useSession(id: string, key?: string): [Session, SessionState] {
  const session = useMemo(() => openGame(id, key), [id, key]);
  const [, setState] = useState(session.state);
  useLayoutEffect(() => {
    setState(session.state);
    const stop = session.subscribe(setState);
    return () => {
      stop();
      session.close();
    };
  }, [session]);
  return [session, session.state];
}
