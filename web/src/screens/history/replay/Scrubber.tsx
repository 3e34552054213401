import { useMemo } from "preact/hooks";
import { t } from "../strings";
import type { Stop } from "./timeline";

interface ScrubberProps {
  stops: Stop[];
  index: number;
  /** What a screen reader says of this place. */
  said: string;
  /** The team with the solid line. */
  ours: number;
  onChange: (index: number) => void;
}

/** A slider whose track is the score as it grew. Both lines are lit as far as the thumb. */
export function Scrubber({ stops, index, said, ours, onChange }: ScrubberProps) {
  const last = Math.max(stops.length - 1, 1);
  const [own, other, deals] = useMemo(() => {
    const highest = Math.max(1, ...stops.flatMap((stop) => stop.scores));
    const height = (score: number) => (96 - (88 * score) / highest).toFixed(1);
    const line = (team: number) =>
      `M0 96${stops.map((stop, at) => `H${at}V${height(stop.scores[team])}`).join("")}`;
    const begins = (stop: Stop, at: number) =>
      at && stop.event.type === "deal_started" ? `M${at} 0V100` : "";
    return [line(ours), line(1 - ours), stops.map(begins).join("")];
  }, [stops, ours]);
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
        max={stops.length - 1}
        value={index}
        aria-label={t.position}
        aria-valuetext={said}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
