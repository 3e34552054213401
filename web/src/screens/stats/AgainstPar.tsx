import type { GameName } from "../../domain/types";
import { number } from "../../lib/i18n/format";
import { useAnswer } from "../../sync/useAnswer";
import { dayAndMonth } from "../daily/days";
import { againstPar, awaitsPar } from "../daily/margins";
import { t } from "../daily/strings";
import { FigureList } from "./FigureList";
import { type Bar, MarginChart } from "./MarginChart";

const DAYS = 30;

const outcomeOf = (lead: number): Bar["outcome"] =>
  lead > 0 ? "won" : lead < 0 ? "lost" : "drawn";

/** Each daily deal that you played out, against its par. */
export default function AgainstPar({ game }: { game: GameName }) {
  const { data } = useAnswer(`/daily/${game}/days?limit=${DAYS}`, { isPending: awaitsPar });
  const days = (data?.days ?? [])
    .flatMap((day) => {
      const lead = againstPar(day);
      return lead === null ? [] : [{ date: day.date, lead }];
    })
    .reverse();
  if (!days.length) return null;
  const mean = days.reduce((sum, day) => sum + day.lead, 0) / days.length;
  const limit = 10 * Math.ceil(Math.max(1, ...days.map((day) => Math.abs(day.lead))) / 10);
  const bars = days.map(({ date, lead }) => ({
    key: date,
    outcome: outcomeOf(lead),
    margin: lead,
    title: `${dayAndMonth(date)}: ${t.againstPar(lead)}`,
  }));
  const figures = [
    [t.daysPlayed, number(days.length)],
    [t.daysAtPar, number(days.filter((day) => day.lead >= 0).length)],
    [
      t.average,
      number(mean, { maximumFractionDigits: 1, signDisplay: "exceptZero" }).replace("-", "−"),
    ],
  ];
  return (
    <section class="panel against-par">
      <h2>{t.statsTitle}</h2>
      <FigureList figures={figures} />
      <MarginChart
        bars={bars}
        label={bars.map((bar) => bar.title).join(", ")}
        limit={limit}
        half={48}
        lines={[1, 0, -1]}
        zero={t.par}
      />
      <p class="hint">
        {t.statsHint(DAYS)} <a href={`/daily/${game}`}>{t.calendar}</a>
      </p>
    </section>
  );
}
