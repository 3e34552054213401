import type { PilesScore, PistiScore, View } from "../domain/types";
import { CardCorner } from "../ui/cards/CardCorner";
import { teamsOf } from "./seating";
import { t } from "./sheets/strings";
import { t as table } from "./strings";
import { useWords } from "./words";
import "./sheets/sheets.css";

/** A label, each team's figure, and whether it is a sum. */
type Row = [string, (string | number)[], boolean?];

function pistiRows(teams: PistiScore[], totals: number[], target: unknown): Row[] {
  const of = (field: keyof PistiScore) => teams.map((team) => team[field]);
  const rows: Row[] = [
    [t.aces, of("aces")],
    [t.jacks, of("jacks")],
    [t.twoOfClubs, of("two_of_clubs")],
    [t.tenOfDiamonds, of("ten_of_diamonds")],
    [t.majority, of("majority")],
    [t.pistis, of("pistis")],
    [target ? t.thisDeal : t.total, of("total"), true],
  ];
  return typeof target === "number" ? [...rows, [t.match(target), totals, true]] : rows;
}

const pilesRows = (teams: PilesScore[]): Row[] => [
  [t.colour, teams.map(({ colour }) => (colour ? table.colours[colour] : "–"))],
  [t.piles, teams.map((team) => team.piles)],
  [t.inCastle, teams.map((team) => team.castle_points)],
  [t.fromSkips, teams.map((team) => team.forfeit_points)],
  [t.total, teams.map((team) => team.total), true],
];

/** Where each point came from, in the last deal that was scored. */
export function Breakdown({ view }: { view: View }) {
  const words = useWords(view);
  const order = teamsOf(view);
  const seen = view.table;
  const pisti = seen?.game === "pisti" && seen.last_score;
  const piles = seen?.game === "piles" && seen.score;
  const rows = pisti
    ? pistiRows(pisti, seen.totals, view.options.target)
    : piles && pilesRows(piles);
  if (!rows) return null;
  return (
    <>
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
          {rows.map(([label, figures, isSum]) => (
            <tr key={label} class={isSum ? "sum" : ""}>
              <th scope="row">
                {label}
                {pisti && label === t.majority && (
                  <small> {order.map((team) => pisti[team].cards).join("–")}</small>
                )}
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
      {piles &&
        order
          .filter((team) => piles[team].forfeits.length)
          .map((team) => (
            <p key={team} class="slips">
              <span class="hint">{t.forfeits(words.team(team))}</span>
              {piles[team].forfeits.map((card) => (
                <CardCorner key={card} card={card} label={words.card(card)} />
              ))}
            </p>
          ))}
    </>
  );
}
