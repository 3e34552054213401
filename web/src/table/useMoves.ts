import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isLegal, sameMove } from "../domain/moves";
import type { Move } from "../domain/types";
import { afterFrame, type Flight, launch } from "./flight";
import type { Scene } from "./scene";

type Turn = Omit<Scene, "choose"> & { setQueued: (move: Move | null) => void };

/** Makes a chosen move: one frame after its card has begun to fly, or when your turn comes. */
export function useMoves(root: RefObject<HTMLElement | null>, turn: Turn, tempo: number) {
  const { view, active, ready, queued, setQueued, allow, onBarred } = turn;
  const latest = useRef(turn);
  latest.current = turn;
  const flight = useRef<Flight | null>(null);
  const leaving = useRef<Move | null>(null);

  function report(): void {
    const [move, now] = [leaving.current, latest.current];
    leaving.current = null;
    // The turn clock may have played for you during that frame.
    if (move && now.ready) now.onMove?.(move);
  }

  function make(move: Move, flies: boolean): void {
    if (allow && !allow(move)) onBarred?.(move);
    else if (isLegal(view, move)) {
      leaving.current = move;
      flight.current = flies && root.current ? launch(root.current, move, tempo) : null;
      if (flight.current) afterFrame(report);
      else report();
    }
  }

  function choose(move: Move): void {
    if (leaving.current) {
      if (!sameMove(leaving.current, move)) setQueued(move);
      report();
    } else if (ready) make(move, tempo > 0);
    else setQueued(queued && sameMove(queued, move) ? null : move);
  }

  useLayoutEffect(() => {
    if (!queued || (active && !ready)) return;
    setQueued(null);
    if (ready) make(queued, false);
  });
  return { choose, flight };
}
