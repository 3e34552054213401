import { signed } from "../daily/margins";

const [WIDTH, AXIS] = [320, 30];
const LEAST_SLOTS = 12;
const LEAST_HEIGHT = 4;
/** A resigned game has no margin, so its bar shows only which way it went. */
const RESIGNED_HEIGHT = 14;

export interface Bar {
  key: string;
  outcome: "won" | "drawn" | "lost";
  margin: number;
  resigned?: boolean;
  title: string;
}

interface MarginChartProps {
  bars: Bar[];
  label: string;
  /** The margin at the top of the axis, and how far above zero that is drawn. */
  limit: number;
  half: number;
  /** Where the lines run, as shares of `limit`. */
  lines: number[];
  zero?: string;
  /** What stands below the first bar and the last. */
  ends?: [string, string];
}

/** Bars that go up for a win and down for a loss, each as long as its margin. */
export function MarginChart({
  bars,
  label,
  limit,
  half,
  lines,
  zero = "0",
  ends,
}: MarginChartProps) {
  const slot = (WIDTH - AXIS) / Math.max(bars.length, LEAST_SLOTS);
  return (
    <svg
      class="margins"
      viewBox={`0 ${-half - 8} ${WIDTH} ${2 * half + (ends ? 32 : 16)}`}
      role="img"
      aria-label={label}
    >
      {lines.map((share) => (
        <g key={share} transform={`translate(0 ${-share * half})`}>
          <line x1={AXIS} x2={WIDTH} class={share ? "" : "zero"} />
          <text x={AXIS - 5} y="4" text-anchor="end">
            {share ? signed(share * limit) : zero}
          </text>
        </g>
      ))}
      {bars.map(({ key, outcome, margin, resigned, title }, at) => {
        const scaled = Math.max((Math.abs(margin) / limit) * half, LEAST_HEIGHT);
        const height = resigned ? RESIGNED_HEIGHT : scaled;
        return (
          <rect
            key={key}
            class={`${outcome} ${resigned ? "resigned" : ""}`}
            x={AXIS + slot * (at + 0.15)}
            y={{ won: -height, drawn: -height / 2, lost: 0 }[outcome]}
            width={slot * 0.7}
            height={height}
            rx="2"
          >
            <title>{title}</title>
          </rect>
        );
      })}
      {ends && (
        <>
          <text x={AXIS} y={half + 20}>
            {ends[0]}
          </text>
          <text x={WIDTH} y={half + 20} text-anchor="end">
            {ends[1]}
          </text>
        </>
      )}
    </svg>
  );
}
