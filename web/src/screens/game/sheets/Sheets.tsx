import type { PublicEvent, View } from "../../../domain/types";
import { useObservable } from "../../../lib/useObservable";
import type { Session } from "../../../sync/session";
import { divergenceShown } from "../../../sync/status";
import { lazy } from "../../../ui/lazy";
import type { SheetName } from "../GameScreen";
import { Menu, Resign } from "./Menu";
import { Moves } from "./Moves";
import { Result } from "./Result";
import "./sheets.css";

export interface SheetProps {
  open: (name: SheetName | null) => void;
  session: Session;
  view: View;
  /** Those that the table has shown so far. */
  events: PublicEvent[];
  spectatorKey?: string;
}

const Watch = lazy(() => import("../../friends/WatchSheet"));

const SHEETS = { menu: Menu, moves: Moves, resign: Resign, watch: Watch, result: Result };

/** Everything that opens over a game, in one chunk: a button that came later would move the rest. */
export default function Sheets({ name, ...props }: SheetProps & { name: SheetName }) {
  const Open = SHEETS[name];
  return useObservable(divergenceShown) ? null : <Open {...props} />;
}
