import { useEffect, useRef } from "preact/hooks";
import { withQuery } from "../../../api/paths";
import { isMoveEvent } from "../../../table/timing";
import { useWords } from "../../../table/words";
import { Button } from "../../../ui/Button";
import { CardCorner } from "../../../ui/cards/CardCorner";
import { Sheet } from "../../../ui/Sheet";
import { t as game } from "../strings";
import type { SheetProps } from "./Sheets";
import { t } from "./strings";

/** The game so far in words, opened at its latest line. */
export function Moves({ view, events, open, spectatorKey }: SheetProps) {
  const words = useWords(view);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), []);
  let number = 0;
  const lines = events.flatMap((event) => {
    const text = words.event(event);
    const move = isMoveEvent(event) ? event : null;
    return text ? (
      <li key={event.seq} class={move ? "move" : "aside"}>
        <span class="number">{move && ++number}</span>
        {move?.card ? <CardCorner card={move.card} /> : <span />}
        <span>{text}</span>
      </li>
    ) : (
      []
    );
  });
  return (
    <Sheet title={game.moves} onClose={() => open(null)}>
      {lines.length ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ol ref={list} class="game-moves" tabIndex={0} aria-label={game.moves}>
          {lines}
        </ol>
      ) : (
        <p>{t.noMoves}</p>
      )}
      {view.table && (
        <Button href={withQuery(`/g/${view.id}/replay`, { key: spectatorKey })}>{t.replay}</Button>
      )}
    </Sheet>
  );
}
