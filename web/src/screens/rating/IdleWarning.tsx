import type { Shape } from "../../api/shapes";
import { useNow } from "../../lib/useNow";
import { t } from "./strings";
import { useAnswer } from "./useAnswer";

const HOUR = 3_600_000;
const ASK_EVERY = HOUR / 6;

/** For a rated game against the computer that waits for a move. The server counts the time. */
export function IdleWarning({ id, children }: { id: string; children: string }) {
  const period = Math.floor(useNow() / ASK_EVERY);
  const left = useAnswer<Shape<"GameRating">>(`/games/${id}/rating`, period)?.left_ms;
  return <>{left == null ? children : t.lostIn(Math.floor(left / HOUR))}</>;
}
