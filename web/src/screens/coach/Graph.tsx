import { percent } from "../../lib/i18n/format";
import { t } from "./strings";
import type { Review } from "./types";

interface Props {
  review: Review;
  /** The moves to number, by their place in `review.moves`. */
  marked: number[];
  at: number;
  onPick: (at: number) => void;
}

/** Your chances before each move, and at the end. A mistake is a vertical drop. */
export function Graph({ review: { moves, end }, marked, at, onPick }: Props) {
  const x = (move: number) => (100 * move) / moves.length;
  const y = (chance: number) => 100 * (1 - chance);
  const corners = moves.flatMap(({ chance, cost }, move) => [
    [x(move), y(chance)],
    [x(move), y(chance - cost)],
  ]);
  const line = `M${[...corners, [100, y(end)]].join("L")}`;
  const area = `${line}V50H0z`;
  const spot = (move: number, chance: number) => ({ left: `${x(move)}%`, top: `${y(chance)}%` });
  const { chance, verdict } = moves[at];
  return (
    <div class="chances">
      <div class="scale" aria-hidden="true">
        {[1, 0.5, 0].map((share) => (
          <span key={share}>{percent(share)}</span>
        ))}
      </div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <svg
            width="100"
            height="50"
            viewBox="0 0 100 50"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path class="winning" d={area} />
          </svg>
          <svg
            y="50"
            width="100"
            height="50"
            viewBox="0 50 100 50"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path class="losing" d={area} />
          </svg>
          <path class="rule" d="M0 0H100M0 50H100M0 100H100" />
          <path class="now" d={`M${x(at)} 0V100`} />
          <path class="course" d={line} />
          {moves.map(
            (move, n) =>
              move.cost > 0 && (
                <path
                  key={move.version}
                  class="plunge"
                  d={`M${x(n)} ${y(move.chance)}v${100 * move.cost}`}
                />
              ),
          )}
        </svg>
        <span class="spot" style={spot(at, chance)} />
        {marked.map((move, place) => (
          <span
            key={move}
            class="place"
            style={spot(move, moves[move].chance - moves[move].cost)}
            aria-hidden="true"
          >
            {place + 1}
          </span>
        ))}
        <input
          type="range"
          max={moves.length - 1}
          value={at}
          style={{ "--reach": `${x(moves.length - 1)}%` }}
          aria-label={t.move}
          aria-valuetext={`${t.nth(at + 1, moves.length)}, ${t.chance(percent(chance))}, ${t.verdicts[verdict]}`}
          onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
