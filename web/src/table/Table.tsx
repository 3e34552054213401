import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move } from "../domain/types";
import { PilesTable } from "../games/piles/table/PilesTable";
import { PistiTable } from "../games/pisti/table/PistiTable";
import { Card } from "../ui/cards/Card";
import { Announcer } from "./Announcer";
import { useCardAnimation } from "./animation";
import { Bar } from "./Bar";
import { useFeedback } from "./feedback";
import { DealScoreSheet } from "./lazySheets";
import { isLegal, sameMove, usePlayback } from "./playback";
import type { TableProps } from "./props";
import type { Scene } from "./scene";
import { t } from "./strings";
import { useWords } from "./words";
import "./table.css";

/** Draws a game and reports moves. It knows nothing of the network. */
export function Table(props: TableProps) {
  const { view, pending, onMove, allow, onBarred, onShown } = props;
  const root = useRef<HTMLDivElement>(null);
  const [queued, setQueued] = useState<Move | null>(null);
  const words = useWords(view);
  const { tempo, motion, giveFeedback } = useFeedback();
  const { shown, event, resume } = usePlayback(props, tempo, !!queued && view.turn === view.you);
  const active = !!onMove && view.you !== null && shown.status === "playing";
  const ready = active && shown === view && !pending && view.legal.length > 0;

  function choose(move: Move): void {
    if (!ready) setQueued(queued && sameMove(queued, move) ? null : move);
    else if (allow && !allow(move)) onBarred?.(move);
    else if (isLegal(view, move)) onMove?.(move);
  }

  useLayoutEffect(() => {
    if (!queued || (active && !ready)) return;
    setQueued(null);
    if (ready) choose(queued);
  });
  useCardAnimation(root, shown.version, event, motion);
  useEffect(() => void (event && giveFeedback(event, view.you)), [event?.seq]);
  // A card that went down early has not happened yet, as far as the caller is concerned.
  const settled = shown.version > view.version ? view : shown;
  useEffect(() => void onShown?.(settled), [settled.version, settled.id]);

  const scene: Scene = { ...props, shown, event, words, active, ready, queued, choose };
  const { table } = shown;
  return (
    <div
      ref={root}
      class={`table felt ${view.game}`}
      style={{ "--tempo": motion, "--pause": tempo }}
      data-version={settled.version}
      data-ready={ready || undefined}
      data-pending={pending ? "" : undefined}
    >
      <div class={`cloth for-${view.seats.length}`}>
        {table?.game === "pisti" && <PistiTable scene={scene} table={table} />}
        {table?.game === "piles" && <PilesTable scene={scene} table={table} />}
        {!table && (
          <>
            <Bar scene={scene} />
            <div class="board undealt">
              <span data-stock>
                <Card />
              </span>
              <p>{view.result ? words.outcome(view.result) : t.shuffling}</p>
            </div>
          </>
        )}
      </div>
      <div class="air" />
      <Announcer events={props.events} upTo={settled.version} words={words} />
      {resume && <DealScoreSheet view={shown} onClose={resume} />}
    </div>
  );
}
