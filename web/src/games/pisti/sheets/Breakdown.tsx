import type { PistiScore, PistiTable, View } from "../../../domain/types";
import { type ScoreRow, ScoreTable } from "../../../table/sheets/ScoreTable";
import { t } from "./strings";

export default function Breakdown({ view }: { view: View }) {
  const table = view.table as PistiTable | null;
  const teams = table?.last_score;
  if (!teams) return null;
  const { target } = view.options;
  const of = (field: keyof PistiScore) => teams.map((team) => team[field]);
  const rows: ScoreRow[] = [
    { label: t.aces, figures: of("aces") },
    { label: t.jacks, figures: of("jacks") },
    { label: t.twoOfClubs, figures: of("two_of_clubs") },
    { label: t.tenOfDiamonds, figures: of("ten_of_diamonds") },
    { label: t.majority, figures: of("majority"), note: of("cards") },
    { label: t.pistis, figures: of("pistis") },
    { label: target ? t.thisDeal : t.total, figures: of("total"), isSum: true },
  ];
  if (typeof target === "number")
    rows.push({ label: t.match(target), figures: table.totals, isSum: true });
  return <ScoreTable view={view} rows={rows} />;
}
