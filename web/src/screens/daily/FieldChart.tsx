import "./field-chart.css";
import { histogram, signed } from "./margins";
import { t } from "./strings";
import type { Field } from "./types";

const [WIDTH, TOP, BASE] = [300, 30, 112];
/** So that a lone player's bar doesn't look like a crowd. */
const LEAST_SCALE = 2;
/** Par's line crosses the row of numbers, so one that is this near to it is left out. */
const HALF_TICK = 14;
const TAG = { width: 76, height: 20 };

interface FieldChartProps {
  field: Field;
  /** Null if you resigned. */
  you: number | null;
  par: number | null;
}

/** How many finished with each margin. Yours is tagged above, and par below, so they never meet. */
export function FieldChart({ field, you, par }: FieldChartProps) {
  const marks = [you, par].filter((it) => it !== null);
  const { from, width, counts, binOf } = histogram(field, marks);
  const slot = WIDTH / counts.length;
  const xOf = (margin: number) => ((margin - from + 0.5) / width) * slot;
  const heightOf = (count: number) =>
    count && Math.max(3, (count / Math.max(LEAST_SCALE, ...counts)) * (BASE - TOP - 8));
  const step = [5, 10, 20, 50, 100].find((it) => (width * counts.length) / it <= 7) ?? 200;
  const ticks = Array.from({ length: width * counts.length }, (_, at) => from + at)
    .filter((margin) => margin % step === 0 && Math.abs(xOf(margin) - WIDTH / 2) < WIDTH / 2 - 10)
    .filter((margin) => par === null || Math.abs(xOf(margin) - xOf(par)) > HALF_TICK);
  const tag = (kind: string, text: string, margin: number, y: number, stem: number[]) => {
    const x = Math.min(Math.max(xOf(margin), TAG.width / 2), WIDTH - TAG.width / 2);
    return (
      <g class={`tag ${kind}`}>
        <line x1={xOf(margin)} x2={xOf(margin)} y1={stem[0]} y2={stem[1]} />
        <rect x={x - TAG.width / 2} y={y} {...TAG} rx="10" />
        <text x={x} y={y + 14}>{`${text} ${signed(margin)}`}</text>
      </g>
    );
  };
  const told = field.margins.map(({ margin, players }) => `${signed(margin)}: ${players}`);
  return (
    <>
      <svg
        class="field-chart"
        viewBox={`0 0 ${WIDTH} ${BASE + 44}`}
        role="img"
        aria-label={`${t.chart} ${told.join(", ")}`}
      >
        {you !== null && tag("you", t.you, you, 1, [TAG.height, BASE])}
        {counts.map((count, at) => (
          <rect
            key={at}
            class={`bar ${you !== null && binOf(you) === at ? "yours" : ""}`}
            x={at * slot + 1}
            y={BASE - heightOf(count)}
            width={slot - 2}
            height={heightOf(count)}
            rx="2"
          >
            <title>{t.players(count)}</title>
          </rect>
        ))}
        <line class="axis" x2={WIDTH} y1={BASE} y2={BASE} />
        {par !== null && tag("par", t.par, par, BASE + 23, [TOP, BASE + 23])}
        {ticks.map((margin) => (
          <text key={margin} class="tick" x={xOf(margin)} y={BASE + 15}>
            {signed(margin)}
          </text>
        ))}
      </svg>
      <p class="hint">
        {t.chart} {field.resigned > 0 && t.othersResigned(field.resigned)}
      </p>
    </>
  );
}
