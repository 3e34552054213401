import type { ComponentChildren } from "preact";
import type { GameName } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { copy } from "../../lib/clipboard";
import { shareOr } from "../../lib/share";
import { Button } from "../../ui/Button";
import { PLAY, SHARE } from "../../ui/icons";
import { Row } from "../../ui/Row";
import { toast } from "../../ui/toast";
import { LIST } from "../history/icons";
import { dayAndMonth } from "./days";
import { FieldChart } from "./FieldChart";
import { againstPar } from "./margins";
import { Scoreboard } from "./Scoreboard";
import { t } from "./strings";
import { tryInWords } from "./tryInWords";
import type { Daily, Try } from "./types";
import { PAR, replayFrom, useComparison } from "./useComparison";

interface DayResultProps {
  game: GameName;
  daily: Daily;
  own: Try;
  heading: string;
  /** Further rows. */
  children: ComponentChildren;
}

/** Your margin beside par and everybody else's, and the ways into the expert's game. */
export function DayResult({ game, daily, own, heading, children }: DayResultProps) {
  const { you, field, players } = daily;
  const { games } = useComparison(own.id, PAR);
  const lead = againstPar(own);
  const isToday = daily.date === daily.today;
  const rank = players > 1 && you?.rank ? t.rank(you.rank, players) : "";

  // The lead alone gives away neither par nor which side the cards favour.
  async function share(): Promise<void> {
    const how = lead === null ? t.resigned : t.againstPar(lead);
    const parts = [t.shareTitle(gameOf(game).title, dayAndMonth(daily.date)), how, rank];
    const text = `${parts.filter(Boolean).join(" · ")} ${location.origin}/daily/${game}`;
    await shareOr({ text }, async () => toast((await copy(text)) ? t.copied : t.notCopied));
  }

  return (
    <>
      <Scoreboard
        heading={heading}
        won={lead !== null && lead >= 0}
        scores={[
          { name: t.you, margin: own.margin, resigned: own.resigned },
          { name: t.par, margin: own.par },
        ]}
      >
        <p class="verdict" role="status">
          {tryInWords(own)}
        </p>
        <p class="soft">{t.parIs}</p>
      </Scoreboard>
      <section class="panel">
        <div>
          <h2>{rank || t.everyone}</h2>
          {!rank && !own.resigned && (
            <p class="hint">{you?.rank ? t.alone(isToday) : t.unranked}</p>
          )}
        </div>
        {field && <FieldChart field={field} you={own.resigned ? null : own.margin} par={own.par} />}
        <Button
          kind="primary"
          icon={SHARE}
          disabled={lead === null && !own.resigned}
          onClick={share}
        >
          {t.share}
        </Button>
      </section>
      <div class="rows">
        {games && (
          <Row
            icon={PLAY}
            title={t.watchExpert}
            hint={games.differs < 0 ? t.sameMoves : t.fromMove(games.differs + 1)}
            href={replayFrom(own.id, PAR, games.theirs, games.differs)}
          />
        )}
        <Row icon={LIST} title={t.sideBySide} href={`/g/${own.id}/compare/${PAR}`} />
        {children}
      </div>
    </>
  );
}
