import { useMemo } from "preact/hooks";
import { gameOf } from "../../../games/registry";
import { t } from "../strings";
import type { Position } from "./timeline";

interface ScrubberProps {
  positions: Position[];
  index: number;
  /** What a screen reader says of this position. */
  valueText: string;
  /** The team with the solid line. */
  ours: number;
  onChange: (index: number) => void;
}

/** A slider whose track is the score over time. Both lines are highlighted up to the thumb. */
export function Scrubber({ positions, index, valueText, ours, onChange }: ScrubberProps) {
  const last = Math.max(positions.length - 1, 1);
  const [own, other, deals] = useMemo(() => {
    const highest = Math.max(1, ...positions.flatMap((position) => position.scores));
    const height = (score: number) => (96 - (88 * score) / highest).toFixed(1);
    const line = (team: number) =>
      `M0 96${positions.map((position, at) => `H${at}V${height(position.scores[team])}`).join("")}`;
    const begins = ({ event, view }: Position, at: number) =>
      at && event.type === gameOf(view.game).dealStart ? `M${at} 0V100` : "";
    return [line(ours), line(1 - ours), positions.map(begins).join("")];
  }, [positions, ours]);
  return (
    <div class="scrubber" style={{ "--share": index / last }}>
      {["ahead", "behind"].map((part) => (
        <svg
          key={part}
          class={part}
          viewBox={`0 0 ${last} 100`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path class="deals" d={deals} />
          <path class="under" d={`${own}V100H0z`} />
          <path class="theirs" d={other} />
          <path class="ours" d={own} />
        </svg>
      ))}
      <input
        type="range"
        min={0}
        max={positions.length - 1}
        value={index}
        aria-label={t.position}
        aria-valuetext={valueText}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
