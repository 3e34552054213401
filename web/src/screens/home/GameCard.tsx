import "./game-card.css";
import type { Stats } from "../../api/types";
import type { GameName } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/cards/Card";
import { SLIDERS } from "../../ui/icons";
import { ratingText } from "../../ui/ratingText";
import { t as shared } from "../../ui/strings";
import { lastSetup } from "../setup/lastSetup";
import { t } from "./strings";

export function GameCard({ game, stats }: { game: GameName; stats?: Stats }) {
  const { title: name, seatCounts, art, tagline, matchLength } = gameOf(game);
  const { level, players, options, rated } = lastSetup(game);
  const settings = [
    shared.levels[level],
    seatCounts.length > 1 && t.players(players),
    rated ? t.rated : matchLength?.(options),
  ];
  return (
    <section class={`offer art-${art.length}`} aria-labelledby={game}>
      <div class="felt">
        <h2 id={game}>{name}</h2>
        <p>{tagline()}</p>
        <dl>
          <div>
            <dt>{t.streak}</dt>
            <dd>{stats?.streak ?? 0}</dd>
          </div>
          <div>
            <dt>{t.best}</dt>
            <dd>{stats?.best || "–"}</dd>
          </div>
          {stats?.rating && (
            <div>
              <dt>{t.rating}</dt>
              <dd>{ratingText(stats.rating)}</dd>
            </div>
          )}
        </dl>
        <div class="art">
          {art.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
      </div>
      <div class="offer-actions">
        <Button kind="primary" href={`/play/${game}`}>
          <span>
            {t.play} <span class="sr-only">{name}</span>{" "}
            <small>{settings.filter(Boolean).join(" · ")}</small>
          </span>
        </Button>
        <Button icon={SLIDERS} label={t.setUp(name)} href={`/new/${game}`} />
        <Button href={`/${stats?.played ? "rules" : "learn"}/${game}`}>
          {stats?.played ? t.rules : t.learn} <span class="sr-only">{name}</span>
        </Button>
      </div>
    </section>
  );
}
