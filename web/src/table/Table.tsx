import { useEffect, useRef } from "preact/hooks";
import type { Move } from "../domain/types";
import { afterFirstCard } from "../lib/firstCard";
import { byFinger } from "../lib/touch/guard";
import { useIntention } from "../lib/touch/useIntention";
import { useObservable } from "../lib/useObservable";
import { Card, flattener } from "../ui/cards/Card";
import { PartError } from "../ui/LoadError";
import { Announcer } from "./Announcer";
import { useCardAnimation } from "./animation";
import { Bar } from "./Bar";
import { type Layout, tableOf } from "./definition";
import { useFeedback } from "./feedback";
import { fetchLayout, layouts } from "./layouts";
import { DealScoreSheet } from "./lazySheets";
import { usePlayback } from "./playback";
import type { TableProps } from "./props";
import type { Scene } from "./scene";
import { t } from "./strings";
import { useMoves } from "./useMoves";
import { useWords } from "./words";
import "./table.css";

/** A move chosen ahead of your turn is dropped if the turn is longer than this in coming. */
const QUEUE_LIFETIME = 60_000;

/** A finger has no use for the focus, and removing the element that has it forces a layout. */
function declineFocus(event: MouseEvent): void {
  if (byFinger && (event.target as Element).closest(".held, .act.confirm")) event.preventDefault();
}

/** A face takes time to flatten, so a new game's first hand is drawn without. */
function flattenFaces(): void {
  afterFirstCard()
    .then(() => import("../ui/cards/flatten"))
    .then(
      (it) => flattener.set(it.flatten),
      () => {},
    );
}

/** Draws a game and reports moves. It knows nothing of the network. */
export function Table(props: TableProps) {
  const { game } = props.view;
  const Layout = useObservable(layouts)[game];
  fetchLayout(game);
  useObservable(flattener);
  useEffect(flattenFaces, []);
  if (Layout) return <LoadedTable {...props} Layout={Layout} />;
  return Layout === null ? <PartError /> : null;
}

function LoadedTable({ Layout, ...props }: TableProps & { Layout: Layout }) {
  const { view, pending, onMove, onShown } = props;
  const root = useRef<HTMLDivElement>(null);
  const [queued, setQueued] = useIntention<Move>(QUEUE_LIFETIME);
  const words = useWords(view);
  const { tempo, motion, giveFeedback } = useFeedback();
  const { shown, event, resume } = usePlayback(props, tempo, !!queued && view.turn === view.you);
  const game = tableOf(view.game);
  const effect = (event && game.effect(event)) ?? {};
  const active = !!onMove && view.you !== null && shown.status === "playing";
  const ready = active && shown === view && !pending && view.legal.length > 0;

  const state = { ...props, shown, event, words, active, ready, queued };
  const { choose, flight } = useMoves(root, { ...state, setQueued }, motion);
  useCardAnimation(root, shown.version, event, effect, motion, flight);
  useEffect(() => void (event && giveFeedback(event, effect, view.you)), [event?.seq]);
  // A pending move is drawn at once, but the caller hears only of confirmed ones.
  const confirmed = shown.version > view.version ? view : shown;
  // A carried game that follows the server may end, or go on, at the version that it had.
  useEffect(() => void onShown?.(confirmed), [confirmed.version, confirmed.id, confirmed.status]);

  const scene: Scene = { ...state, choose };
  const { table } = shown;
  return (
    <div
      ref={root}
      onMouseDownCapture={declineFocus}
      class={`table felt ${view.game}`}
      style={{ "--tempo": motion, "--pause": tempo }}
      data-version={confirmed.version}
      data-ready={ready || undefined}
      data-pending={pending ? "" : undefined}
    >
      <div class={`cloth for-${view.seats.length}`}>
        {table && <Layout scene={scene} table={table} />}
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
      <Announcer events={props.events} upTo={confirmed.version} words={words} />
      {resume && <DealScoreSheet view={shown} onClose={resume} />}
    </div>
  );
}
