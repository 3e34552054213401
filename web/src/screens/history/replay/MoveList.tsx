import "./moves.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PublicEvent } from "../../../domain/types";
import { date } from "../../../lib/i18n/format";
import { teamsOf } from "../../../table/seating";
import type { Words } from "../../../table/words";
import { CardCorner } from "../../../ui/cards/CardCorner";
import { t } from "../strings";
import { elapsed, type Position } from "./timeline";

interface MoveListProps {
  positions: Position[];
  /** Each position's event, with hidden cards if those are being shown. */
  displayed: PublicEvent[];
  index: number;
  words: Words;
  addressOf: (seq: number) => string;
  onPick: (index: number) => void;
}

/** Every event in words, with its time and the score, each a link to its position. */
export function MoveList({ positions, displayed, index, words, addressOf, onPick }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  const teams = teamsOf(positions[0].view);
  const began = positions[0].event.at;
  useLayoutEffect(() => {
    const show = () => list.current?.children[index]?.scrollIntoView({ block: "center" });
    // A frame later, since a sheet has no size until it has opened.
    const frame = requestAnimationFrame(show);
    return () => cancelAnimationFrame(frame);
  }, [index]);

  function pick(click: MouseEvent, at: number): void {
    if (click.metaKey || click.ctrlKey || click.shiftKey) return;
    click.preventDefault();
    onPick(at);
  }

  function row(at: number, current?: "step") {
    const [{ seq, scores }, event] = [positions[at], displayed[at]];
    const scored = at > 0 && scores.some((score, team) => score !== positions[at - 1].scores[team]);
    return (
      <li key={seq} class={event.type}>
        <a href={addressOf(seq)} aria-current={current} onClick={(click) => pick(click, at)}>
          <time dateTime={event.at}>{elapsed(began, event.at)}</time>
          <span>{"card" in event && event.card && <CardCorner card={event.card} />}</span>
          <span>{words.event(event)}</span>
          {scored && <b>{teams.map((team) => scores[team]).join("–")}</b>}
        </a>
      </li>
    );
  }
  // A match has a thousand rows, too many to draw again at every step of a scrub.
  const rows = useMemo(() => positions.map((_, at) => row(at)), [displayed, t.moves]);

  return (
    <>
      <p class="move-list-head">
        <span>{date(began, { dateStyle: "medium", timeStyle: "short" })}</span>
        <span class="key">
          {teams.map((team) => (
            <span key={team}>{words.team(team)}</span>
          ))}
        </span>
      </p>
      <ol ref={list} class="move-list" aria-label={t.moves}>
        {rows.map((drawn, at) => (at === index ? row(at, "step") : drawn))}
      </ol>
    </>
  );
}
