import type { View } from "../../domain/types";
import { teamsOf } from "../seating";
import { useWords } from "../words";
import { t } from "./strings";
import "./sheets.css";

/** `figures` are by team, and so is `note`, which stands small beside the label. */
export interface ScoreRow {
  label: string;
  figures: (string | number)[];
  note?: number[];
  isSum?: boolean;
}

export function ScoreTable({ view, rows }: { view: View; rows: ScoreRow[] }) {
  const words = useWords(view);
  const order = teamsOf(view);
  return (
    <table class="breakdown" aria-label={t.breakdown}>
      <thead>
        <tr>
          <td />
          {order.map((team) => (
            <th key={team} scope="col" dir="auto">
              {words.team(team)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, figures, isSum, note }) => (
          <tr key={label} class={isSum ? "sum" : ""}>
            <th scope="row">
              {label}
              {note && <small> {order.map((team) => note[team]).join("–")}</small>}
            </th>
            {order.map((team) => (
              <td key={team} class={figures[team] ? "" : "nil"}>
                {figures[team]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
