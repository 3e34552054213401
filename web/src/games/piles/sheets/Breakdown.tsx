import type { PilesTable, View } from "../../../domain/types";
import { teamsOf } from "../../../table/seating";
import { ScoreTable } from "../../../table/sheets/ScoreTable";
import { useWords } from "../../../table/words";
import { CardCorner } from "../../../ui/cards/CardCorner";
import { t as table } from "../strings";
import { t } from "./strings";

export default function Breakdown({ view }: { view: View }) {
  const words = useWords(view);
  const teams = (view.table as PilesTable | null)?.score;
  if (!teams) return null;
  const rows = [
    { label: t.colour, figures: teams.map(({ colour }) => (colour ? table.colours[colour] : "–")) },
    { label: t.piles, figures: teams.map((team) => team.piles) },
    { label: t.inCastle, figures: teams.map((team) => team.castle_points) },
    { label: t.fromSkips, figures: teams.map((team) => team.forfeit_points) },
    { label: t.total, figures: teams.map((team) => team.total), isSum: true },
  ];
  return (
    <>
      <ScoreTable view={view} rows={rows} />
      {teamsOf(view)
        .filter((team) => teams[team].forfeits.length)
        .map((team) => (
          <p key={team} class="slips">
            <span class="hint">{t.forfeits(words.team(team))}</span>
            {teams[team].forfeits.map((card) => (
              <CardCorner key={card} card={card} label={words.card(card)} />
            ))}
          </p>
        ))}
    </>
  );
}
