import type { GameName } from "../../domain/types";
import { number } from "../../lib/i18n/format";
import { dayAndMonth } from "./days";
import { againstPar, awaitsPar, signed } from "./margins";
import { t } from "./strings";
import { useAnswer } from "./useAnswer";

const DAYS = 30;
const [WIDTH, HALF, AXIS] = [320, 48, 30];
const LEAST_SLOTS = 12;

/** In Statistics, whose styles it uses: each daily deal that you played out, against its par. */
export default function AgainstPar({ game }: { game: GameName }) {
  const { data } = useAnswer(`/daily/${game}/days?limit=${DAYS}`, awaitsPar);
  const days = (data?.days ?? [])
    .flatMap((day) => {
      const lead = againstPar(day);
      return lead === null ? [] : [{ date: day.date, lead }];
    })
    .reverse();
  if (!days.length) return null;
  const mean = days.reduce((sum, day) => sum + day.lead, 0) / days.length;
  const limit = 10 * Math.ceil(Math.max(1, ...days.map((day) => Math.abs(day.lead))) / 10);
  const slot = (WIDTH - AXIS) / Math.max(days.length, LEAST_SLOTS);
  const told = days.map(({ date, lead }) => `${dayAndMonth(date)}: ${t.againstPar(lead)}`);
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
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <svg
        class="margins"
        viewBox={`0 ${-HALF - 8} ${WIDTH} ${2 * HALF + 16}`}
        role="img"
        aria-label={told.join(", ")}
      >
        {[1, 0, -1].map((share) => (
          <g key={share} transform={`translate(0 ${-share * HALF})`}>
            <line x1={AXIS} x2={WIDTH} class={share ? "" : "zero"} />
            <text x={AXIS - 5} y="4" text-anchor="end">
              {share ? signed(share * limit) : t.par}
            </text>
          </g>
        ))}
        {days.map(({ date, lead }, at) => {
          const height = Math.max(4, (Math.abs(lead) / limit) * HALF);
          return (
            <rect
              key={date}
              class={lead > 0 ? "won" : lead < 0 ? "lost" : "drawn"}
              x={AXIS + slot * (at + 0.15)}
              y={lead > 0 ? -height : lead < 0 ? 0 : -height / 2}
              width={slot * 0.7}
              height={height}
              rx="2"
            >
              <title>{told[at]}</title>
            </rect>
          );
        })}
      </svg>
      <p class="hint">
        {t.statsHint(DAYS)} <a href={`/daily/${game}`}>{t.calendar}</a>
      </p>
    </section>
  );
}
