/** Shows new events one at a time, with pauses, however quickly they arrive. */

import { useEffect, useReducer, useRef } from "preact/hooks";
import type { PublicEvent, View } from "../domain/types";
import { applyEvent, applyEvents } from "../domain/view";
import { tableOf } from "./definition";
import type { TableProps } from "./props";
import { isAnimated, isMoveEvent, pause } from "./timing";
import { markScoreRead, unreadScore } from "./unreadScore";

/** With more events than this to show, the table jumps to the latest. */
const BACKLOG = 14;
const HURRIED = 0.4;
/** With a turn clock running, a deal's score can't wait for a tap. */
const INTERVAL = 5000;

export interface Moment {
  shown: View;
  /** What has just happened, or null if the table jumped here. */
  event: PublicEvent | null;
}

interface Playback extends Moment {
  /** Set between two deals of a match, while the score is read. Call it to go on. */
  resume: (() => void) | null;
}

/** Where the table jumps to: the latest view, but not past a deal's score that is yet to be read. */
function latest({ view, events, instant, pending }: TableProps): Moment {
  const event = instant || pending ? null : unreadScore(view, events);
  return { shown: (event && applyEvents(events.slice(0, event.seq), view.you)) || view, event };
}

/** A game in which you have yet to move opens with its deal. */
function opening(props: TableProps): Moment {
  const { view, events, instant, pending } = props;
  const begun = events.some(
    (event) => isMoveEvent(event) && (view.you ?? event.seat) === event.seat,
  );
  if (instant || begun || pending || view.status !== "playing") return latest(props);
  const deal = events.findIndex(isAnimated);
  return { shown: applyEvents(events.slice(0, deal), view.you) ?? view, event: null };
}

export function usePlayback(props: TableProps, tempo: number, hurried: boolean): Playback {
  const { view, events, predicted, instant } = props;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const position = useRef<(Moment & { since: number; early: boolean; read: number }) | null>(null);
  const now = performance.now();
  position.current ??= { ...opening(props), since: now, early: false, read: 0 };
  const at = position.current;

  const behind = view.version - at.shown.version;
  if (view.id !== at.shown.id || view.you !== at.shown.you || behind < 0 || behind > BACKLOG) {
    const to = latest(props);
    if (to.event?.seq !== at.event?.seq) at.since = now;
    Object.assign(at, to);
  } else if (instant && behind) {
    Object.assign(at, { shown: view, event: behind === 1 ? events[view.version - 1] : null });
  }

  const { dealStart, dealEnd } = tableOf(view.game);
  let wait = 0;
  let between = false;
  while (at.shown.version < view.version) {
    const next = events[at.shown.version];
    if (!next) break;
    const alreadyShown = at.early && isMoveEvent(next);
    if (isAnimated(next) && !alreadyShown) {
      between = at.event?.type === dealEnd && next.type === dealStart && at.read < next.seq;
      const interval = view.clock || view.you === null ? INTERVAL : Number.POSITIVE_INFINITY;
      const gap = between
        ? interval
        : pause(at.event, next, view) * tempo * (hurried ? HURRIED : 1);
      wait = at.since + gap - now;
      if (wait > 0) break;
      if (between) markScoreRead(at.shown);
      // One event to a frame, so that each is announced even when there are no pauses.
      at.since = now + 1;
      between = false;
    }
    if (isAnimated(next)) Object.assign(at, { event: next, early: false });
    at.shown = applyEvent(at.shown, next, view.you);
  }

  useEffect(() => {
    if (wait <= 0 || !Number.isFinite(wait)) return;
    const timer = setTimeout(redraw, wait);
    return () => clearTimeout(timer);
  });

  if (at.shown.version === view.version) {
    at.shown = view;
    if (predicted && !at.early) at.since = now;
    at.early = !!predicted;
    if (predicted) return { shown: predicted.view, event: predicted.event, resume: null };
  }
  const resume = () => {
    at.read = at.shown.version + 1;
    markScoreRead(at.shown);
    redraw(0);
  };
  return { shown: at.shown, event: at.event, resume: between ? resume : null };
}
