import { useLayoutEffect, useRef } from "preact/hooks";
import { colour, SUITS } from "../../../domain/cards";
import { sameMove } from "../../../domain/moves";
import type { Card, PilesTable as TableView } from "../../../domain/types";
import { byFinger } from "../../../lib/touch/guard";
import { useIntention } from "../../../lib/touch/useIntention";
import { Bar } from "../../../table/Bar";
import type { Point } from "../../../table/drag";
import { Hand } from "../../../table/Hand";
import { Prompt } from "../../../table/Prompt";
import { Seats } from "../../../table/Seat";
import type { Scene } from "../../../table/scene";
import { isMoveEvent } from "../../../table/timing";
import { rank } from "../rules/laws";
import { PileSheet, SkipSheet } from "../sheets/lazy";
import { t } from "../strings";
import { Castle } from "./Castle";
import { MoveExplanation } from "./MoveExplanation";
import { previewMove } from "./preview";
import "./piles.css";

/** A chosen card or an open question is dropped after this long, lest a later tap confirm it. */
const CHOICE_LIFETIME = 5 * 60_000;

type Choice = { card: Card; pile: number | null; byKey?: boolean };

const order = (card: Card) =>
  (colour(card) === "red" ? 100 : 0) + rank(card) * 4 + SUITS.indexOf(card[1]);

function pileAt({ clientX, clientY }: Point): number | null {
  const pile = document
    .elementsFromPoint(clientX, clientY)
    .find((under) => under.matches("[data-pile]"));
  return pile ? Number(pile.getAttribute("data-pile")) : null;
}

/** The card that your last move cost you, if that was a skip. */
function lostBySkip({ events, shown }: Scene): Card | undefined {
  const moves = events.slice(0, shown.version).filter(isMoveEvent);
  const last = moves.filter((move) => move.seat === shown.you).at(-1);
  return last?.type === "turn_skipped" ? last.card : undefined;
}

/** A move takes three steps: choose a card, aim it at a pile to see what it would do, confirm. */
export default function PilesTable({ scene, table }: { scene: Scene; table: TableView }) {
  const { shown, view, active, pending, queued, highlight, allow, onBarred, choose } = scene;
  const board = useRef<HTMLDivElement>(null);
  const [choice, setChoice] = useIntention<Choice>(CHOICE_LIFETIME);
  const [sheet, setSheet] = useIntention<number | "skip">(CHOICE_LIFETIME);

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
  // If the clock takes your turn, the question must not come back with the next.
  useLayoutEffect(() => {
    if (sheet === "skip" && !yourTurn) setSheet(null);
  }, [yourTurn]);

  function confirm(): void {
    if (!card || aim === null || !yourTurn) return;
    // The focus goes back to the hand, by way of the card that is leaving it.
    if (!byFinger) focus(".held[aria-pressed=true]");
    const move = { type: "play", card, pile: aim } as const;
    // To choose a queued move again would take it back.
    if (!queued || !sameMove(queued, move)) choose(move);
  }

  function tapPile(pile: number): void {
    if (!card) setSheet(pile);
    else if (previews?.[pile].allowed && !open?.[pile]) onBarred?.({ type: "play", card, pile });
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

  const lost = !pending && lostBySkip(scene);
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
        aside={!card && lost ? t.lostBySkip(scene.words.card(lost)) : undefined}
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
