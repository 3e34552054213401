import { useEffect, useState } from "preact/hooks";
import { afterFirstCard } from "../lib/firstCard";
import { lazy } from "../ui/lazy";
import type { Scene } from "./scene";

const AtTable = lazy(() => import("./regulars/AtTable"), { quiet: true });

/** Fetched once the table waits for a person, so that the first card never waits for the regulars. */
export function LazyRegulars({ scene }: { scene: Scene }) {
  const { shown, view, instant } = scene;
  const [wanted, setWanted] = useState(false);
  const bots = view.seats.map((seat) => seat.kind === "bot");
  const due = bots.includes(true) && (instant || (shown === view && !bots[view.turn ?? -1]));
  useEffect(() => void (due && afterFirstCard().then(() => setWanted(true))), [due]);
  return wanted ? <AtTable scene={scene} /> : null;
}
