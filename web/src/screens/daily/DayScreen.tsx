import "../history/check/check.css";
import type { GameName } from "../../domain/types";
import { GAMES } from "../../games/registry";
import { date } from "../../lib/i18n/format";
import { navigate, type ScreenProps } from "../../lib/router";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { AGAIN, PEOPLE, PLAY } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { Facts } from "../history/check/Facts";
import { LIST } from "../history/icons";
import { Calendar } from "./Calendar";
import { DayResult } from "./DayResult";
import { dayAndMonth, dayInWords } from "./days";
import { Scoreboard } from "./Scoreboard";
import { t } from "./strings";
import type { Daily } from "./types";
import { PAR } from "./useComparison";
import { useDaily } from "./useDaily";
import { Waiting } from "./Waiting";

/** One day's deal, today's unless the address names another, above the calendar. */
export default function DayScreen({ params, query }: ScreenProps) {
  const game = params.game as GameName;
  const { data: daily, problem, reload, play, practise } = useDaily(game, params.date);
  const dayPart = params.date ? `/${params.date}` : "";
  const from = query.get("from");
  return (
    <Page title={t.title} class="daily-page">
      <Choice
        hideLabel
        label={t.game}
        options={GAMES.map(({ id, title }) => [id, title] as const)}
        value={game}
        onChange={(name) => navigate(`/daily/${name}${dayPart}`, { replace: true })}
      />
      {from && daily?.own && daily.own.id !== from && (
        <div class="rows">
          <Row
            icon={LIST}
            title={t.secondTry}
            hint={t.secondTryHint}
            href={`/g/${encodeURIComponent(from)}/compare/${PAR}`}
          />
        </div>
      )}
      {daily ? (
        <Day {...{ game, daily, play, practise }} />
      ) : (
        <Waiting problem={problem} onRetry={reload} />
      )}
    </Page>
  );
}

interface DayProps {
  game: GameName;
  daily: Daily;
  play: () => void;
  practise: () => void;
}

function Day({ game, daily, play, practise }: DayProps) {
  const { own, you, today, next } = daily;
  const [ended, coming] = [daily.date < today, daily.date > today];
  const heading = dayInWords(daily.date, { weekday: "long", day: "numeric", month: "long" });
  const opensToday = new Date(next.starts_at).toDateString() === new Date().toDateString();
  const opensAt = (day: Intl.DateTimeFormatOptions) =>
    date(next.starts_at, { ...day, hour: "numeric", minute: "2-digit" });
  const more = ended && own && (
    <>
      <Row icon={AGAIN} title={t.practise} hint={t.practiceHint} onClick={practise} />
      <Row
        icon={PEOPLE}
        title={t.challenge}
        hint={t.challengeHint}
        href={`/g/${own.id}/challenge`}
      />
    </>
  );
  return (
    <>
      {you && own ? (
        <DayResult {...{ game, daily, own, heading }}>{more}</DayResult>
      ) : (
        <Scoreboard heading={heading}>
          <p>{own ? t.stillOpen : ended ? t.missed : coming ? t.notYet : t.pitch}</p>
          {own && (
            <Button icon={PLAY} href={`/g/${own.id}`}>
              {t.resume}
            </Button>
          )}
          {!own && !coming && (
            <Button icon={PLAY} onClick={ended ? practise : play}>
              {ended ? t.practise : t.playToday}
            </Button>
          )}
          {daily.players > 0 && <p class="soft">{t.finishedBy(daily.players)}</p>}
        </Scoreboard>
      )}
      <Calendar key={daily.date} game={game} today={today} chosen={daily.date} />
      <section class="panel next-deal">
        <p>{opensToday ? t.nextToday(opensAt({})) : t.nextAt(opensAt({ weekday: "long" }))}</p>
        <details class="numbers">
          <summary>{t.seals}</summary>
          <Facts
            rows={[
              [dayAndMonth(daily.date), daily.commitment],
              [dayAndMonth(next.date), !coming && next.commitment],
            ]}
          />
          <p class="hint">
            {t.sealsHint} <a href="/fair">{t.fairness}</a>
          </p>
        </details>
      </section>
    </>
  );
}
