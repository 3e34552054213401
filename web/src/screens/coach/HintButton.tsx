import { useEffect, useState } from "preact/hooks";
import { keepsPosition } from "../../domain/moves";
import type { PublicEvent, View } from "../../domain/types";
import { useWords } from "../../table/words";
import { Button } from "../../ui/Button";
import { BULB } from "../../ui/icons";
import { lazy } from "../../ui/lazy";

const fetchHint = () => import("./Hint");
const Hint = lazy(fetchHint);

interface Props {
  view: View;
  events: PublicEvent[];
  /** The last event that the table has shown. */
  shown?: number;
  moving: boolean;
  label: string;
}

/** The button for a hint. It alone of the coach is loaded before the first card is played. */
export function HintButton({ view, events, shown = 0, moving, label }: Props) {
  // A hint raises the version too, but leaves the position as it is.
  const position = events.findLast((event) => !keepsPosition(event))?.seq ?? 0;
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
export const HintTaken = ({ view, hint }: { view: View; hint: PublicEvent }) => (
  <>{useWords(view).event(hint)}</>
);
