import "./absence.css";
import { useEffect } from "preact/hooks";
import type { PublicEvent, View } from "../../../domain/types";
import { confirmOutcome } from "../../../sync/pastGames";
import { isMoveEvent } from "../../../table/timing";
import { isolatedName } from "../names";
import { t } from "./strings";

interface Props {
  view: View;
  events: PublicEvent[];
  uncounted: boolean;
}

/** In a result: the turns that the computer played for people, and a loss that doesn't count. */
export function ResultNotes({ view, events, uncounted }: Props) {
  useEffect(() => void confirmOutcome(view, events).catch(() => {}), [view.id, events.length]);
  const notes = view.seats.flatMap((seat, at) => {
    const moves = events.filter(isMoveEvent).filter((move) => move.seat === at);
    const made = moves.filter((move) => move.engine).length;
    if (seat.kind !== "human" || !made) return [];
    return at === view.you
      ? t.playedForYou(made, moves.length)
      : t.playedFor(isolatedName(seat, view.seats), made, moves.length);
  });
  if (uncounted) notes.unshift(t.uncounted);
  return notes.length ? <p class="result-notes">{notes.join(" ")}</p> : null;
}
