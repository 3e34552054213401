import "../../../ui/page.css";
import "./open-hands.css";
import "./replay.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { givesChallenge } from "../../../domain/challenge";
import type { GameRecord } from "../../../domain/record";
import type { PublicEvent } from "../../../domain/types";
import { gameOf } from "../../../games/registry";
import { back } from "../../../lib/router";
import { useTitle } from "../../../lib/title";
import { Table } from "../../../table/Table";
import { useWords } from "../../../table/words";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { BACK, DOWNLOAD, NEXT, PAUSE, PLAY, SHARE } from "../../../ui/icons";
import { Sheet } from "../../../ui/Sheet";
import { t as shared } from "../../../ui/strings";
import { Alarm, Mark } from "../check/Mark";
import type { Checking } from "../check/useCheck";
import { EYE, FIRST, LAST, LIST } from "../icons";
import { Share } from "../Share";
import { t } from "../strings";
import { MoveList } from "./MoveList";
import { usePosition } from "./place";
import { Scrubber } from "./Scrubber";
import { elapsed, handsAfter, positionsOf, withHiddenCards } from "./timeline";

interface ReplayProps {
  events: PublicEvent[];
  you: number | null;
  /** Null while the game is in progress. */
  checking: Checking | null;
  /** The event in the address. */
  seq: number | null;
  addressOf: (seq: number) => string;
  parent: string;
  /** Whether the reader played this game. */
  own?: boolean;
  /** For a game that is not being checked: its entries, for the hands, and what stands for the mark. */
  entries?: GameRecord["events"];
  tools?: ComponentChildren;
}

/** Shows any position of a game, with the same table as live play. */
export function Replay(props: ReplayProps) {
  const { events, you, checking, seq, addressOf, parent, own, entries, tools } = props;
  const positions = useMemo(() => positionsOf(events, you), [events, you]);
  const { index, last, playing, go, toggle } = usePosition(positions, seq, addressOf);
  const [sheet, setSheet] = useState<"moves" | "share" | null>(null);
  const [wantsOpen, setOpen] = useState(you === null);
  const { view, event, scores } = positions[index];
  const ending = positions[last].view;
  const words = useWords(ending);
  const proved = checking?.verdict?.proved ?? entries ?? NONE;
  const open = wantsOpen && proved.length > 0;
  const displayed = useMemo(
    () =>
      positions.map((position) =>
        withHiddenCards(position.event, open ? proved[position.seq - 1] : undefined),
      ),
    [positions, open, proved],
  );
  // The hand is already visible, and too long to list in the caption.
  const sentence = words.event({ ...displayed[index], hand: undefined } as PublicEvent) ?? "";
  const shows = open && event.seq <= proved.length;
  useTitle(`${t.replay}: ${gameOf(view.game).title}`);

  const moves = (onPick: (index: number) => void) => (
    <MoveList {...{ positions, displayed, index, words, addressOf, onPick }} />
  );
  const step = (icon: string, label: string, to: number, extra = "") => (
    <Button
      kind="quiet"
      icon={icon}
      label={label}
      class={`${extra} ${to === index || to < 0 || to > last ? "spent" : ""}`}
      onClick={() => go(to)}
    />
  );

  return (
    <main class="replay" data-seq={event.seq}>
      <h1 class="sr-only">{`${t.replay}: ${gameOf(view.game).title}`}</h1>
      {checking && <Alarm short checking={checking} />}
      <div class="replay-table">
        <Table
          instant
          view={view}
          events={events}
          hands={shows ? handsAfter(proved.slice(0, event.seq), view.seats.length) : undefined}
          start={
            <Button kind="quiet" icon={BACK} label={shared.back} onClick={() => back(parent)} />
          }
          end={
            checking && (
              <Button
                kind="quiet"
                icon={own ? SHARE : DOWNLOAD}
                label={own ? t.share : t.save}
                onClick={() => setSheet("share")}
              />
            )
          }
          tools={
            checking ? (
              <Mark short checking={checking} />
            ) : (
              (tools ?? <Button href={parent}>{t.toTable}</Button>)
            )
          }
          note={
            <p class="replay-note">
              <time dateTime={event.at}>{elapsed(positions[0].event.at, event.at)}</time> {sentence}
            </p>
          }
        />
      </div>
      <section class="replay-moves" aria-label={t.moves}>
        <h2>{t.moves}</h2>
        {moves(go)}
      </section>
      <div class="replay-dock">
        <Scrubber
          positions={positions}
          index={index}
          ours={(you ?? 0) % 2}
          valueText={`${sentence} ${words.scores(scores)}`}
          onChange={go}
        />
        <div class="replay-buttons">
          <Button
            kind="quiet"
            icon={LIST}
            label={t.moves}
            class="opens-moves"
            onClick={() => setSheet("moves")}
          />
          {step(FIRST, t.first, 0)}
          {step(BACK, t.previous, index - 1)}
          <Button
            kind="primary"
            icon={playing ? PAUSE : PLAY}
            label={playing ? t.pause : t.play}
            onClick={toggle}
          />
          {step(NEXT, t.next, index + 1)}
          {step(LAST, t.last, last)}
          <button
            type="button"
            class="button quiet round eye"
            aria-label={t.everyHand}
            aria-pressed={open}
            disabled={!proved.length}
            onClick={() => setOpen(!open)}
          >
            <Icon d={EYE} />
          </button>
        </div>
      </div>
      {sheet === "moves" && (
        <Sheet title={t.moves} class="moves-sheet" onClose={() => setSheet(null)}>
          {moves((picked) => {
            go(picked);
            setSheet(null);
          })}
        </Sheet>
      )}
      {sheet === "share" && checking && (
        <Share
          id={own ? view.id : null}
          checking={checking}
          seq={event.seq}
          challenge={own && givesChallenge(ending)}
          onClose={() => setSheet(null)}
        />
      )}
    </main>
  );
}

const NONE: GameRecord["events"] = [];
