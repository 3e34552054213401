import "./rating.css";
import type { Shape } from "../../api/shapes";
import type { GameName } from "../../domain/types";
import { date } from "../../lib/i18n/format";
import { useObservable } from "../../lib/useObservable";
import { me } from "../../sync/games";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../../ui/Button";
import { PLAY } from "../../ui/icons";
import { ratingText } from "../../ui/ratingText";
import { Graph } from "./Graph";
import { likely } from "./plot";
import { t } from "./strings";

const ROWS = 30;

/** The rating's part of Statistics. */
export function RatingPanel({ game }: { game: GameName }) {
  const player = useObservable(me);
  const { rating, played } = player?.stats[game] ?? {};
  if (!played || player?.bot) return null;
  return (
    <section class="panel rating-panel">
      <header>
        <div>
          <h2>{t.rating}</h2>
          {rating && <p class="hint">{t.games(rating.games)}</p>}
        </div>
        {rating && (
          <p class="rating-value">
            <b>{ratingText(rating)}</b> ±{2 * rating.deviation}
          </p>
        )}
      </header>
      {rating ? <History game={game} rating={rating} /> : <p class="hint">{t.none}</p>}
      <Button icon={PLAY} href={`/new/${game}?rated`}>
        {t.play}
      </Button>
    </section>
  );
}

function History({ game, rating }: { game: GameName; rating: Shape<"Rating"> }) {
  const { data: history, problem } = useAnswer<Shape<"RatingHistory">>(`/me/ratings/${game}`, {
    revision: rating.games,
  });
  const points = history?.points ?? [];
  return (
    <>
      <div class="rating-plot">
        {history && points.length > 0 && <Graph {...history} />}
        {!history && !!problem && <p class="hint">{t.noGraph}</p>}
      </div>
      <p class="hint">
        {t.likely(...likely(rating))} {rating.provisional && t.provisional} {t.band}
      </p>
      {points.length > 0 && (
        <details>
          <summary>{t.asTable}</summary>
          <table>
            <thead>
              <tr>
                <th>{t.date}</th>
                <th>{t.result}</th>
                <th>{t.rating}</th>
              </tr>
            </thead>
            <tbody>
              {points
                .slice(-ROWS)
                .reverse()
                .map(({ id, ended_at, outcome, rating }) => (
                  <tr key={id}>
                    <td>
                      <a href={`/g/${id}/replay`}>{date(ended_at)}</a>
                    </td>
                    <td>{t.outcomes[outcome]}</td>
                    <td>{`${rating.value} ±${2 * rating.deviation}`}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        </details>
      )}
    </>
  );
}
