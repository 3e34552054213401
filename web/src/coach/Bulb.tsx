import { useEffect, useState } from "preact/hooks";
import type { SeenEvent, View } from "../rules/types";
import { Button } from "../shell/Button";
import { BULB } from "../shell/icons";
import { lazy } from "../shell/lazy";
import { useWords } from "../table/words";

const fetchHint = () => import("./Hint");
const Hint = lazy(fetchHint);

interface Props {
  view: View;
  events: SeenEvent[];
  /** The last event that the table has shown. */
  shown?: number;
  moving: boolean;
  label: string;
}

/** The button for a hint. It alone of the coach is loaded before the first card is played. */
export function Bulb({ view, events, shown = 0, moving, label }: Props) {
  // A hint raises the version too, but leaves the position as it is.
  const position = events.findLast(({ type }) => type !== "hint_given")?.seq ?? 0;
  const [openAt, setOpenAt] = useState<number>();
  const ready = view.legal.length > 0 && !moving && shown >= position;
  const open = ready && openAt === position;
  // Fetched early, so that it can say why there is no hint if the network then goes.
  useEffect(() => void (moving && fetchHint().catch(() => {})), [moving]);
  return (
    <>
      <Button
        kind="quiet"
        icon={BULB}
        label={label}
        disabled={!ready}
        onClick={() => setOpenAt(open ? undefined : position)}
      />
      <div role="status" style={{ display: "contents" }}>
        {open && <Hint view={view} onClose={() => setOpenAt(undefined)} />}
      </div>
    </>
  );
}

/** What the rest of the table is told. */
export const HintTaken = ({ view, hint }: { view: View; hint: SeenEvent }) => (
  <>{useWords(view).event(hint)}</>
);
