import "./moves.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PublicEvent } from "../../../domain/types";
import { date } from "../../../lib/i18n/format";
import { teamsOf } from "../../../table/seating";
import type { Words } from "../../../table/words";
import { CardCorner } from "../../../ui/cards/CardCorner";
import { t } from "../strings";
import { elapsed, type Stop } from "./timeline";

interface MoveListProps {
  stops: Stop[];
  /** Each stop's event, as it is to be told. */
  told: PublicEvent[];
  index: number;
  words: Words;
  addressOf: (seq: number) => string;
  onPick: (index: number) => void;
}

/** Every event in words, with its time and the score, each a link to its own moment. */
export function MoveList({ stops, told, index, words, addressOf, onPick }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  const teams = teamsOf(stops[0].view);
  const began = stops[0].event.at;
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
    const [{ seq, scores }, event] = [stops[at], told[at]];
    const scored = at > 0 && scores.some((score, team) => score !== stops[at - 1].scores[team]);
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
  const rows = useMemo(() => stops.map((_, at) => row(at)), [told, t.moves]);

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
