import { useEffect, useRef } from "preact/hooks";
import { withQuery } from "../../api/request";
import { Slip } from "../../cards/Slip";
import { Button } from "../../shell/Button";
import { Sheet } from "../../shell/Sheet";
import { isMove } from "../../table/rhythm";
import { useWords } from "../../table/words";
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
    const move = isMove(event) ? event : null;
    return text ? (
      <li key={event.seq} class={move ? "move" : "aside"}>
        <span class="number">{move && ++number}</span>
        {move?.card ? <Slip card={move.card} /> : <span />}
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
