import { useEffect } from "preact/hooks";
import { gameOf } from "../../games/registry";
import type { ScreenProps } from "../../lib/router";
import { PLAY } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { dayAndMonth } from "./days";
import { FieldChart } from "./FieldChart";
import { scoreOf, verdictOn } from "./rivalScore";
import { Scoreboard } from "./Scoreboard";
import { SideBySide } from "./SideBySide";
import { markTakersSeen } from "./sentChallenges";
import { t } from "./strings";
import { PAR, replayFrom, type Side, useComparison } from "./useComparison";
import { Waiting } from "./Waiting";

const isHinted = ({ record }: Side) => record.events.some((it) => it.type === "hint_given");
const hadStandIn = ({ record }: Side) =>
  record.events.some((it) => "engine" in it && it.engine === "plain-1");

/** Your game beside another on the same cards: a rival's, or the expert's. */
export default function CompareScreen({ params: { id, other } }: ScreenProps) {
  const { games, field, working, problem, retry } = useComparison(id, other);
  useEffect(() => void (games && markTakersSeen(id, [other])), [id, other, !games]);
  if (!games) {
    return (
      <Page title={t.sideBySide}>
        <Waiting problem={problem} onRetry={retry} text={working && t.parComing} />
      </Page>
    );
  }
  const { yours, theirs, differs } = games;
  const [own, rival] = [yours, theirs].map(({ name, record, seat }) => ({
    ...scoreOf({ ...record, seat }),
    name,
  }));
  const [created] = yours.record.events;
  const preset = created.type === "game_created" ? created.preset : undefined;
  const isPar = other === PAR;
  const lead = Number(own.margin) - Number(rival.margin);
  const title = gameOf(yours.record.game).title;
  const notes = [
    isHinted(yours) && t.youHinted,
    isHinted(theirs) && t.theyHinted,
    [yours, theirs].some(hadStandIn) && t.standIn,
    isPar && preset?.kind !== "daily" && t.practiceHint,
  ].filter(Boolean);
  return (
    <Page title={t.sideBySide} parent={`/g/${id}`} class="compare-page">
      <Scoreboard
        heading={isPar && preset?.date ? `${title} · ${dayAndMonth(preset.date)}` : title}
        won={!own.resigned && (rival.resigned || lead > 0)}
        scores={[{ ...own, name: t.you }, rival]}
      >
        <p class="verdict">{verdictOn(own, rival, isPar ? t.againstPar : t.against)}</p>
        {notes.length > 0 && <p class="soft">{notes.join(" ")}</p>}
      </Scoreboard>
      {theirs.turns.length > 0 && (
        <div class="rows">
          <Row
            icon={PLAY}
            title={isPar ? t.watchExpert : t.watchRival}
            hint={differs < 0 ? t.sameMoves : t.fromMove(differs + 1)}
            href={replayFrom(id, other, theirs, differs)}
          />
        </div>
      )}
      {preset?.kind !== "daily" && !!field?.margins.length && (
        <section class="panel">
          <h2>{t.thatDay}</h2>
          <FieldChart field={field} you={own.resigned ? null : own.margin} par={rival.margin} />
        </section>
      )}
      <SideBySide {...games} theirReplay={`/g/${id}/compare/${other}`} />
    </Page>
  );
}
