import { useMemo } from "preact/hooks";
import { redact } from "../../domain/redact";
import type { PublicEvent } from "../../domain/types";
import type { ScreenProps } from "../../lib/router";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Replay } from "../history/replay/Replay";
import { seqIn } from "../history/replay/timeline";
import { t } from "./strings";
import { PAR, type Side, useComparison } from "./useComparison";
import { Waiting } from "./Waiting";

/** As a spectator gets them, with the expert's seat named in the reader's language. */
function eventsOf({ record, name }: Side, isPar: boolean): PublicEvent[] {
  return record.events.map((entry) => {
    const event = redact(entry, null);
    if (event.type !== "game_created" || !isPar) return event;
    return {
      ...event,
      seats: event.seats.map((it) => (it.kind === "human" ? { ...it, name } : it)),
    };
  });
}

/** The expert, or a rival, playing your cards. */
export default function OtherReplayScreen({ params: { id, other, seq } }: ScreenProps) {
  const { games, working, problem, retry } = useComparison(id, other);
  const events = useMemo(() => games && eventsOf(games.theirs, other === PAR), [games]);
  const parent = `/g/${id}/compare/${other}`;
  if (!games || !events) {
    return (
      <Page title={t.sideBySide}>
        <Waiting problem={problem} onRetry={retry} text={working && t.parComing} />
      </Page>
    );
  }
  return (
    <Replay
      events={events}
      entries={games.theirs.record.events}
      you={null}
      checking={null}
      seq={seqIn(seq)}
      addressOf={(at) => `${parent}/${at}`}
      parent={parent}
      tools={<Button href={parent}>{t.sideBySide}</Button>}
    />
  );
}
