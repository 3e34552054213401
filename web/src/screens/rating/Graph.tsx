import type { Shape } from "../../api/shapes";
import type { Level } from "../../domain/types";
import { t as shared } from "../../ui/strings";
import { likely, spread, ticksFor } from "./plot";
import { t } from "./strings";

const [WIDTH, HEIGHT, LEFT, RIGHT] = [320, 150, 34, 262];
const LABEL_HEIGHT = 12;

/** The rating after each game, within its band, beside the levels that are in range. */
export function Graph({ points, levels }: Shape<"RatingHistory">) {
  const ratings = points.map((it) => it.rating);
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  // One game is drawn across the whole width, since a line needs two ends.
  const drawn = ratings.length > 1 ? ratings : [first, first];
  const ticks = ticksFor(ratings);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const x = (at: number) => LEFT + ((RIGHT - LEFT) * at) / (drawn.length - 1);
  const y = (value: number) =>
    (HEIGHT * (high - Math.min(Math.max(value, low), high))) / (high - low);
  const trace = (values: number[]) => values.map((it, at) => `${x(at)},${y(it)}`);
  const [bottom, top] = [0, 1].map((side) => trace(drawn.map((it) => likely(it)[side])));
  const marks = Object.entries(levels)
    .filter(([, value]) => low <= value && value <= high)
    .sort(([, a], [, b]) => b - a);
  const labels = spread(
    marks.map(([, value]) => y(value)),
    LABEL_HEIGHT,
  );
  return (
    <svg
      class="rating-graph"
      viewBox={`0 -14 ${WIDTH} ${HEIGHT + 36}`}
      role="img"
      aria-label={t.graph(first.value, last.value, ratings.length)}
    >
      <polygon points={[...top, ...bottom.reverse()].join(" ")} />
      {ticks.map((value) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <line x1={LEFT} x2={RIGHT} />
          <text x={LEFT - 5} y="4" text-anchor="end">
            {value}
          </text>
        </g>
      ))}
      {marks.map(([level, value], at) => (
        <g key={level} class="level">
          <path d={`M${LEFT} ${y(value)}H${RIGHT}L${RIGHT + 8} ${labels[at]}`} />
          <text x={RIGHT + 10} y={labels[at] + 4}>
            {shared.levels[level as Level]}
          </text>
        </g>
      ))}
      <polyline points={trace(drawn.map((it) => it.value)).join(" ")} />
      <circle cx={RIGHT} cy={y(last.value)} r="4" />
      {ratings.length > 1 && (
        <text x={LEFT} y={HEIGHT + 18}>
          {t.gameNumber(first.games)}
        </text>
      )}
      <text x={RIGHT} y={HEIGHT + 18} text-anchor="end">
        {t.gameNumber(last.games)}
      </text>
    </svg>
  );
}
