import "./stats.css";
import { useEffect } from "preact/hooks";
import type { Stats } from "../../api/types";
import type { GameName } from "../../domain/types";
import { GAME_NAMES, GAMES, gameOf } from "../../games/registry";
import { number, percent } from "../../lib/i18n/format";
import type { ScreenProps } from "../../lib/router";
import { navigate } from "../../lib/router";
import { useObservable } from "../../lib/useObservable";
import { storeVersion } from "../../sync/changes";
import { me, refresh } from "../../sync/games";
import { fetchPage, gamesSince } from "../../sync/pastGames";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { CLOCK, PLAY } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { t as shared } from "../../ui/strings";
import { RatingPanel } from "../rating/RatingPanel";
import { BonusPanel } from "./BonusPanel";
import { FigureList } from "./FigureList";
import { byMark, byOpponent, type Played, played } from "./figures";
import { Margins } from "./Margins";
import { t } from "./strings";

const AgainstPar = lazy(() => import("./AgainstPar"), { quiet: true });

const GAMES_COUNTED = 100;
const GAMES_CHARTED = 30;
const OUTCOMES = ["won", "drawn", "lost"] as const;

function useRecent(game: GameName): Played[] {
  useObservable(storeVersion);
  useEffect(() => void fetchPage({ game, status: "over", limit: GAMES_COUNTED }), [game]);
  const counted = gamesSince(0, { game }).filter((it) => !it.device || it.device === "unsent");
  return played(counted).slice(-GAMES_COUNTED);
}

export default function StatsScreen({ query }: ScreenProps) {
  const game = GAME_NAMES.find((name) => name === query.get("game")) ?? GAME_NAMES[0];
  const stats = useObservable(me)?.stats[game];
  const recent = useRecent(game);
  useEffect(() => void refresh(), []);
  return (
    <Page title={t.title} class="stats">
      <Choice
        hideLabel
        label={t.game}
        options={GAMES.map(({ id, title }) => [id, title] as const)}
        value={game}
        onChange={(name) => navigate(`/stats?game=${name}`, { replace: true })}
      />
      {stats?.played === 0 && (
        <div class="empty">
          <div class="tile" />
          <p>{t.none(gameOf(game).title)}</p>
          <Button kind="primary" icon={PLAY} href={`/play/${game}`}>
            {t.play(gameOf(game).title)}
          </Button>
        </div>
      )}
      {!!stats?.played && <Totals stats={stats} />}
      <RatingPanel game={game} />
      <AgainstPar game={game} />
      {recent.length > 0 && (
        <>
          <Margins games={recent.slice(-GAMES_CHARTED)} />
          <BonusPanel key={game} game={game} games={recent} />
          <Breakdown
            title={t.opponents}
            among={recent.length}
            groups={byOpponent(recent).map(({ opponent, ...wins }) => ({
              name: opponent === "people" ? t.people : shared.levels[opponent],
              ...wins,
            }))}
          />
          <Breakdown
            title={t.howPlayed}
            among={recent.length}
            groups={byMark(recent).map(({ mark, ...wins }) => ({ name: t.marks[mark], ...wins }))}
          />
          <div class="rows">
            <Row icon={CLOCK} href="/history" title={t.history} />
          </div>
        </>
      )}
    </Page>
  );
}

function Totals({ stats }: { stats: Stats }) {
  const figures = [
    [t.played, number(stats.played)],
    [t.winRate, percent(stats.won / stats.played)],
    [t.streak, number(stats.streak)],
    [t.best, stats.best ? number(stats.best) : "–"],
  ];
  return (
    <section class="panel">
      <FigureList figures={figures} />
      <div class="share">
        {OUTCOMES.filter((outcome) => stats[outcome]).map((outcome) => (
          <i key={outcome} class={outcome} style={{ flex: stats[outcome] }} />
        ))}
      </div>
      <ul class="legend">
        {OUTCOMES.map((outcome) => (
          <li key={outcome}>
            <i class={outcome} />
            {t.outcomes[outcome]} <b>{number(stats[outcome])}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

type Group = { name: string; won: number; of: number };

function Breakdown({ title, among, groups }: { title: string; among: number; groups: Group[] }) {
  if (!groups.length) return null;
  return (
    <section class="panel">
      <div>
        <h2>{title}</h2>
        <p class="hint">{t.among(among)}</p>
      </div>
      {groups.map(({ name, won, of }) => (
        <div key={name} class="opponent">
          <b>{name}</b> <span class="hint">{t.wonOf(won, of)}</span>
          <div class="share">
            <i class="won" style={{ width: `${(100 * won) / of}%` }} />
          </div>
        </div>
      ))}
    </section>
  );
}
