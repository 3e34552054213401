import type { Shape } from "../../api/shapes";
import { useNow } from "../../lib/useNow";
import { useAnswer } from "../../sync/useAnswer";
import { t } from "./strings";

const HOUR = 3_600_000;
const ASK_EVERY = HOUR / 6;

/** For a rated game against the computer that waits for a move. The server counts the time. */
export function IdleWarning({ id, children }: { id: string; children: string }) {
  const period = Math.floor(useNow() / ASK_EVERY);
  const { data } = useAnswer<Shape<"GameRating">>(`/games/${id}/rating`, { revision: period });
  const left = data?.left_ms;
  return <>{left == null ? children : t.lostIn(Math.floor(left / HOUR))}</>;
}
