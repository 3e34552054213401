/** The pictures and lists from which both rules pages are made. */

import type { ComponentChildren } from "preact";
import { Card } from "../cards/Card";
import { Icon } from "../Icon";

const ARROW = "M4 12h16M14 6l6 6-6 6";

interface WithChildren {
  children?: ComponentChildren;
}

export function Part({ title, text, children }: WithChildren & { title: string; text?: string }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </section>
  );
}

/** An illustration made of cards. The caption says all that they show. */
export function Figure({ caption, children }: WithChildren & { caption: string }) {
  return (
    <figure>
      <div class="felt" aria-hidden="true">
        {children}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** Overlapping cards, bottom first. "-" lies face down. */
export function Spread({ cards }: { cards: string }) {
  return (
    <div class="figure-spread">
      {cards.split(" ").map((card, at) => (
        <Card key={at} card={card === "-" ? null : card} />
      ))}
    </div>
  );
}

export function Marked({ card, mark, look = "" }: { card: string; mark?: string; look?: string }) {
  return (
    <div class={`figure-marked ${look}`}>
      <Card card={card} />
      {mark && <b>{mark}</b>}
    </div>
  );
}

export const Onto = () => <Icon d={ARROW} />;

export function Worth({ rows }: { rows: [card: string | null, name: string, points: string][] }) {
  return (
    <ul class="rows">
      {rows.map(([card, name, points]) => (
        <li key={name}>
          <div class="row">
            <Card card={card} />
            <span class="grow">{name}</span> <b>{points}</b>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Points({ items, numbered }: { items: string[][]; numbered?: boolean }) {
  const List = numbered ? "ol" : "ul";
  return (
    <List class="panel points">
      {items.map(([head, text]) => (
        <li key={head}>
          <b>{head}</b> {text}
        </li>
      ))}
    </List>
  );
}
