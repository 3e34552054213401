import { useRef } from "preact/hooks";
import type { PublicEvent } from "../domain/types";
import type { Words } from "./words";

const MAX_LINES = 12;

/** Tells a screen reader of each event as the table shows it. */
export function Announcer({
  events,
  upTo,
  words,
}: {
  events: PublicEvent[];
  upTo: number;
  words: Words;
}) {
  const from = useRef(upTo);
  from.current = Math.min(from.current, upTo);
  return (
    <div class="sr-only" role="log" aria-live="polite">
      {events.slice(Math.max(from.current, upTo - MAX_LINES), upTo).map((event) => (
        <p key={event.seq}>{words.event(event)}</p>
      ))}
    </div>
  );
}
