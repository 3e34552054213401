import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { colour, SUITS } from "../../../domain/cards";
import type { Card, PilesTable as TableView } from "../../../domain/types";
import { Bar } from "../../../table/Bar";
import type { Point } from "../../../table/drag";
import { Hand } from "../../../table/Hand";
import { Prompt } from "../../../table/Prompt";
import { Seats } from "../../../table/Seat";
import type { Scene } from "../../../table/scene";
import { rank } from "../rules/laws";
import { PileSheet, SkipSheet } from "../sheets/lazy";
import { t } from "../strings";
import { Castle } from "./Castle";
import { MoveExplanation } from "./MoveExplanation";
import { previewMove } from "./preview";
import "./piles.css";

/** The second half of a double tap on a pile must not open it once the card has gone down. */
const DOUBLE_TAP = 400;

const order = (card: Card) =>
  (colour(card) === "red" ? 100 : 0) + rank(card) * 4 + SUITS.indexOf(card[1]);

function pileAt({ clientX, clientY }: Point): number | null {
  const pile = document
    .elementsFromPoint(clientX, clientY)
    .find((under) => under.matches("[data-pile]"));
  return pile ? Number(pile.getAttribute("data-pile")) : null;
}

/** A move takes three steps: choose a card, aim it at a pile to see what it would do, confirm. */
export function PilesTable({ scene, table }: { scene: Scene; table: TableView }) {
  const { shown, view, active, pending, highlight, allow, onBarred, choose } = scene;
  const board = useRef<HTMLDivElement>(null);
  const confirmedAt = useRef(-DOUBLE_TAP);
  const [choice, setChoice] = useState<{ card: Card; pile: number | null; byKey?: boolean } | null>(
    null,
  );
  const [sheet, setSheet] = useState<number | "skip" | null>(null);

  const card = active && choice && shown.hand.includes(choice.card) ? choice.card : null;
  const aim = card && choice ? choice.pile : null;
  const previews = card
    ? table.castle.map((_, pile) => previewMove(shown, table, card, pile))
    : null;
  const aimed = previews && aim !== null ? previews[aim] : null;
  const open = previews?.map(
    ({ allowed }, pile) => allowed && !!card && (allow?.({ type: "play", card, pile }) ?? true),
  );
  const yourTurn = active && view.turn === view.you && !pending;
  const focus = (selector: string) =>
    board.current?.parentElement?.querySelector<HTMLElement>(selector)?.focus();

  useLayoutEffect(() => {
    if (choice?.byKey) focus(".heap.open");
  }, [choice]);

  function confirm(): void {
    if (!card || aim === null || !yourTurn) return;
    confirmedAt.current = performance.now();
    // The focus goes back to the hand, by way of the card that is leaving it.
    focus(".held[aria-pressed=true]");
    choose({ type: "play", card, pile: aim });
  }

  function tapPile(pile: number): void {
    if (!card) {
      if (performance.now() - confirmedAt.current > DOUBLE_TAP) setSheet(pile);
    } else if (previews?.[pile].allowed && !open?.[pile]) onBarred?.({ type: "play", card, pile });
    else if (pile !== aim) setChoice({ card, pile });
    else if (open?.[pile]) confirm();
    else setSheet(pile);
  }

  function dragOver(dragged: Card, at: Point): void {
    const pile = pileAt(at);
    if (dragged !== card || pile !== aim) setChoice({ card: dragged, pile });
  }

  function putBack(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !card) return;
    focus(".held[aria-pressed=true]");
    setChoice(null);
  }

  const advice = open
    ? open.includes(true)
      ? t.pickPile
      : t.nowhere
    : table.colours
      ? t.pickCard
      : t.pickFirst;
  return (
    <>
      <Bar
        scene={scene}
        points={table.score?.map(({ total }) => total) ?? table.points}
        colours={table.colours}
        details={table.colours?.map((own) => t.colours[own])}
        change={aimed?.allowed ? aimed.change : undefined}
      />
      <Seats scene={scene} skipLabel={t.skip} />
      <div class="board" ref={board} data-stock>
        <Castle
          scene={scene}
          table={table}
          card={card}
          aim={aim}
          previews={previews}
          open={open}
          onTap={tapPile}
          onKey={putBack}
        />
      </div>
      <Prompt
        scene={scene}
        advice={advice}
        preview={
          card &&
          aimed &&
          aim !== null && (
            <MoveExplanation scene={scene} table={table} card={card} pile={aim} preview={aimed} />
          )
        }
      >
        {aimed?.allowed && (
          <button type="button" class="act confirm" disabled={!yourTurn} onClick={confirm}>
            {t.play}
          </button>
        )}
        {active && !aimed && (
          <button
            type="button"
            class={`act skip ${highlight?.type === "skip" ? "hinted" : ""}`}
            aria-disabled={!yourTurn}
            onClick={() => yourTurn && setSheet("skip")}
          >
            {t.skip}
          </button>
        )}
      </Prompt>
      <Hand
        scene={scene}
        order={order}
        chosen={card}
        toggles
        onTap={(tapped, click) =>
          setChoice(tapped === card ? null : { card: tapped, pile: null, byKey: !click.detail })
        }
        onDrag={dragOver}
        onDrop={dragOver}
      />
      {typeof sheet === "number" && (
        <PileSheet view={shown} table={table} pile={sheet} onClose={() => setSheet(null)} />
      )}
      {sheet === "skip" && yourTurn && (
        <SkipSheet
          view={shown}
          table={table}
          onClose={() => setSheet(null)}
          onSkip={() => {
            setSheet(null);
            setChoice(null);
            choose({ type: "skip" });
          }}
        />
      )}
    </>
  );
}
