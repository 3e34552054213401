import { date } from "../../lib/i18n/format";
import { axisLimit, type Played } from "./figures";
import { MarginChart } from "./MarginChart";
import { t } from "./strings";

const outcome = (game: Played): string =>
  t.outcomes[game.outcome] + (game.resigned ? ` (${t.resigned})` : "");

/** The latest games, as a chart and as a table. */
export function Margins({ games }: { games: Played[] }) {
  const bars = games.map(({ id, at, outcome, ours, theirs, resigned }) => ({
    key: id,
    outcome,
    margin: ours - theirs,
    resigned,
    title: `${date(at)}: ${ours}–${theirs}`,
  }));
  return (
    <section class="panel">
      <h2>{t.recent(games.length)}</h2>
      <MarginChart
        bars={bars}
        label={games.map(outcome).join(", ")}
        limit={axisLimit(games)}
        half={64}
        lines={[1, 0.5, 0, -0.5, -1]}
        ends={[t.older, t.newer]}
      />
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
