import "./scoreboard.css";
import type { ComponentChildren } from "preact";
import { Card } from "../../ui/cards/Card";
import { signed } from "./margins";
import { t } from "./strings";

/** A `margin` of null is not known yet. */
export type Score = { name: string; margin: number | null; resigned?: boolean; note?: string };

interface ScoreboardProps {
  heading: string;
  /** Without any, the deal is shown face down. */
  scores?: Score[];
  won?: boolean;
  children?: ComponentChildren;
}

/** The felt at the top of a page: a deal still to be played, or margins side by side. */
export function Scoreboard({ heading, scores, won, children }: ScoreboardProps) {
  return (
    <section class={`scoreboard felt ${won ? "won" : ""}`}>
      <h2>{heading}</h2>
      {scores ? (
        <dl>
          {scores.map(({ name, margin, resigned, note }, at) => (
            <div key={at}>
              <dt>
                <bdi>{name}</bdi>
              </dt>
              <dd class={resigned ? "resigned" : ""}>
                {resigned
                  ? name === t.you
                    ? t.ownResigned
                    : t.resigned
                  : margin === null
                    ? "?"
                    : signed(margin)}
              </dd>
              {note && <dd class="note">{note}</dd>}
            </div>
          ))}
        </dl>
      ) : (
        <div class="face-down">
          {[-1.5, -0.5, 0.5, 1.5].map((turn) => (
            <span key={turn} style={{ "--turn": turn }}>
              <Card />
            </span>
          ))}
        </div>
      )}
      {children}
    </section>
  );
}
