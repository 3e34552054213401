import "./history.css";
import { useState } from "preact/hooks";
import { withQuery } from "../../api/paths";
import { GAME_NAMES, GAMES, gameOf } from "../../games/registry";
import { date } from "../../lib/i18n/format";
import { isolate } from "../../lib/i18n/isolate";
import type { ScreenProps } from "../../lib/router";
import { navigate } from "../../lib/router";
import { useNow } from "../../lib/useNow";
import type { Summary } from "../../sync/games";
import type { Filter } from "../../sync/pastGames";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Page } from "../../ui/Page";
import { seatName } from "../../ui/shownName";
import { GameRow } from "./GameRow";
import { MORE } from "./icons";
import { More } from "./More";
import { marksOf } from "./marks";
import { t } from "./strings";
import { Tools } from "./Tools";
import { useGames } from "./useGames";

const OUTCOMES = ["won", "drawn", "lost"] as const;

export default function HistoryScreen({ query }: ScreenProps) {
  const [wanted, setWanted] = useState<Filter>({
    game: GAME_NAMES.find((it) => it === query.get("game")),
    outcome: OUTCOMES.find((it) => it === query.get("outcome")),
  });
  const { game, outcome } = wanted;
  const { shown, more, cacheList } = useGames(wanted);
  const [tools, setTools] = useState(false);
  const now = useNow();
  function filter(change: Filter): void {
    setWanted({ ...wanted, ...change });
    navigate(withQuery("/history", { ...wanted, ...change }), { replace: true });
  }
  const suggested = game ?? GAME_NAMES[0];
  const unfiltered = !game && !outcome;
  return (
    <Page
      title={t.history}
      class="history"
      actions={<Button kind="quiet" icon={MORE} label={t.tools} onClick={() => setTools(true)} />}
    >
      <div class="filters">
        <Choice
          hideLabel
          label={t.game}
          value={game}
          onChange={(game) => filter({ game })}
          options={[
            [undefined, t.bothGames],
            ...GAMES.map(({ id, title }) => [id, title] as const),
          ]}
        />
        <Choice
          hideLabel
          label={t.result}
          value={outcome}
          onChange={(outcome) => filter({ outcome })}
          options={[[undefined, t.all], ...OUTCOMES.map((it) => [it, t.filters[it]] as const)]}
        />
      </div>
      <p class="hint from-device" role="status">
        {shown?.fromDevice && shown.games.length > 0 && t.fromDevice}
      </p>
      {byDay(shown?.games ?? [], now).map(([day, games]) => (
        <section key={day} class="day">
          <h2>{day}</h2>
          <ul class="rows">
            {games.map((it) => (
              <li key={it.id} onClickCapture={() => cacheList(it)}>
                <Row game={it} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      {shown?.games.length === 0 && (
        <div class="empty">
          <div class="tile" />
          <h2>{unfiltered ? t.noGames : t.noMatches}</h2>
          {unfiltered && <p class="hint">{t.noGamesHint}</p>}
          <Button kind="primary" href={`/play/${suggested}`}>
            {t.playOne(gameOf(suggested).title)}
          </Button>
          {unfiltered && <Button href="/open">{t.open}</Button>}
        </div>
      )}
      {shown?.next && <More key={shown.next} onReach={more} />}
      {tools && <Tools onClose={() => setTools(false)} />}
    </Page>
  );
}

function Row({ game }: { game: Summary }) {
  const { id, you, result, created_at, your_turn, unchecked } = game;
  const device = game.device ?? (game.undelivered ? "unsent" : undefined);
  const notes = marksOf(game).map((mark) => t.marks[mark]);
  if (unchecked) notes.push(t.uncounted);
  else if (result && result.reason !== "called_off" && !game.outcome) notes.push(t.partnerLeft);
  for (const [at, turns] of (game.played_for ?? []).entries()) {
    const seat = game.seats[at];
    const name = at === you || seat.kind !== "human" ? null : isolate(seatName(seat));
    if (turns) notes.push(t.playedFor(name, turns));
  }
  return (
    <GameRow
      game={game}
      you={you}
      href={result || device === "forgotten" ? `/g/${id}/replay` : `/g/${id}`}
      when={date(created_at, { timeStyle: "short" })}
      badge={result && device ? t.deviceStatus[device] : notes.join(" · ")}
      status={
        <span class={`badge ${your_turn ? "gold" : ""}`}>{your_turn ? t.yourTurn : t.inPlay}</span>
      }
    />
  );
}

function byDay(games: Summary[], now: number): [string, Summary[]][] {
  const days = new Map<string, Summary[]>();
  for (const game of games) {
    const day = new Date(game.created_at).toDateString();
    days.set(day, [...(days.get(day) ?? []), game]);
  }
  const [today, yesterday] = [new Date(now), new Date(now)];
  yesterday.setDate(today.getDate() - 1);
  const near = { [today.toDateString()]: t.today, [yesterday.toDateString()]: t.yesterday };
  return [...days].map(([day, its]) => [
    near[day] ?? date(its[0].created_at, { dateStyle: "long" }),
    its,
  ]);
}
