import type { View } from "../domain/types";
import { tableOf } from "./definition";

/** Where each point came from, in the last deal that was scored. */
export function Breakdown({ view }: { view: View }) {
  const game = tableOf(view.game);
  return <game.Breakdown view={view} />;
}
