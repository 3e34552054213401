import "./absence.css";
import type { View } from "../../../domain/types";
import { duration } from "../../../lib/i18n/duration";
import { t } from "./strings";
import { TimeLeft } from "./TimeLeft";

/** As the server has it. */
const LEAST_CUT_SECONDS = 120;

/** In a timed table's waiting room: what happens to somebody who is not there when it fills. */
export function BeforeTheClock({ view: { id, version, clock, status, you } }: { view: View }) {
  if (!clock) return null;
  return status === "cutting" ? (
    <p class="hint before-the-clock">
      {t.calledOffIn} <TimeLeft id={id} version={version} />
    </p>
  ) : you === null ? null : (
    <p class="hint before-the-clock">
      {t.mayLeaveFor(duration(Math.max(clock, LEAST_CUT_SECONDS)))}
    </p>
  );
}
