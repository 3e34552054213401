import { date } from "../../lib/i18n/format";
import { axisLimit, type Played } from "./figures";
import { t } from "./strings";

const [WIDTH, HALF, AXIS] = [320, 64, 30];
/** A resigned game has no margin, so its bar shows only which way it went. */
const RESIGNED_HEIGHT = 14;
const MIN_SLOTS = 12;

const outcome = (game: Played): string =>
  t.outcomes[game.outcome] + (game.resigned ? ` (${t.resigned})` : "");

/** A bar for each game: up for a win and down for a loss, as long as the margin. */
export function Margins({ games }: { games: Played[] }) {
  const limit = axisLimit(games);
  const slot = (WIDTH - AXIS) / Math.max(games.length, MIN_SLOTS);
  return (
    <section class="panel">
      <h2>{t.recent(games.length)}</h2>
      <svg
        class="margins"
        viewBox={`0 ${-HALF - 8} ${WIDTH} ${2 * HALF + 32}`}
        role="img"
        aria-label={games.map(outcome).join(", ")}
      >
        {[1, 0.5, 0, -0.5, -1].map((share) => (
          <g key={share} transform={`translate(0 ${-share * HALF})`}>
            <line x1={AXIS} x2={WIDTH} class={share ? "" : "zero"} />
            <text x={AXIS - 5} y="4" text-anchor="end">
              {share > 0 ? "+" : share < 0 ? "−" : ""}
              {Math.abs(share * limit)}
            </text>
          </g>
        ))}
        {games.map((game, at) => {
          const margin = (Math.abs(game.ours - game.theirs) / limit) * HALF;
          const height = game.resigned ? RESIGNED_HEIGHT : Math.max(margin, 4);
          return (
            <rect
              key={game.id}
              class={`${game.outcome} ${game.resigned ? "resigned" : ""}`}
              x={AXIS + slot * (at + 0.15)}
              y={{ won: -height, drawn: -height / 2, lost: 0 }[game.outcome]}
              width={slot * 0.7}
              height={height}
              rx="2"
            >
              <title>{`${date(game.at)}: ${game.ours}–${game.theirs}`}</title>
            </rect>
          );
        })}
        <text x={AXIS} y={HALF + 20}>
          {t.older}
        </text>
        <text x={WIDTH} y={HALF + 20} text-anchor="end">
          {t.newer}
        </text>
      </svg>
      <p class="hint">{t.margins}</p>
      <details>
        <summary>{t.asTable}</summary>
        <table>
          <thead>
            <tr>
              <th>{t.date}</th>
              <th>{t.result}</th>
              <th>{t.score}</th>
            </tr>
          </thead>
          <tbody>
            {[...games].reverse().map((game) => (
              <tr key={game.id}>
                <td>
                  <a href={`/g/${game.id}/replay`}>{date(game.at)}</a>
                </td>
                <td>{outcome(game)}</td>
                <td>{`${game.ours}–${game.theirs}`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}
