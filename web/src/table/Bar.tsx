import type { Colour } from "../domain/types";
import type { Scene } from "./scene";
import { teamsOf } from "./seating";
import { t } from "./strings";
import "./bar.css";

interface Props {
  scene: Scene;
  /** Each of these is by team. */
  points?: number[];
  details?: string[];
  colours?: Colour[] | null;
  change?: number[];
}

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

/** The running score, between the screen's own controls. */
export function Bar({
  scene: { start, end, shown, words },
  points,
  details,
  colours,
  change,
}: Props) {
  return (
    <div class="bar">
      <div>{start}</div>
      {points && (
        <section class="scores" aria-label={t.score}>
          {teamsOf(shown).map((team) => (
            <p key={team} data-team={team}>
              <span class="side">
                <b dir="auto">{words.team(team)}</b> <small>{details?.[team]}</small>
              </span>{" "}
              <strong key={points[team]} class={colours?.[team]}>
                {points[team]}
              </strong>
              {!!change?.[team] && <ins>{signed(change[team])}</ins>}
            </p>
          ))}
        </section>
      )}
      <div>{end}</div>
    </div>
  );
}
