import { useEffect, useState } from "preact/hooks";
import { withQuery } from "../../api/paths";
import type { ScreenProps } from "../../lib/router";
import { loadGame, loadRecord } from "../../sync/pastGames";
import { Page } from "../../ui/Page";
import { useCheck } from "./check/useCheck";
import { useErasures } from "./check/useErasures";
import { FetchError } from "./FetchError";
import { Replay } from "./replay/Replay";
import { seqIn } from "./replay/timeline";
import { t } from "./strings";

type Loaded = Awaited<ReturnType<typeof loadGame>>;

/** A game of one's own or, with `?key=`, one that was shared. */
export default function ReplayScreen({ params: { id, seq }, query }: ScreenProps) {
  const key = query.get("key") ?? undefined;
  const [game, setGame] = useState<Loaded>();
  const [problem, setProblem] = useState<unknown>();
  const checking = useCheck(game?.view.result ? id : null, () => loadRecord(id, key), !key);
  function load(): void {
    setProblem(undefined);
    loadGame(id, key).then(setGame, setProblem);
  }
  useEffect(load, [key]);
  useErasures(key ? null : checking, load);

  if (problem) {
    return (
      <Page title={t.replay} parent={key ? "/" : "/history"}>
        <div class="empty">
          <div class="tile" />
          <FetchError problem={problem} onRetry={load} />
        </div>
      </Page>
    );
  }
  if (!game) return null;
  const { view, events } = game;
  const table = withQuery(`/g/${id}`, { key });
  return (
    <Replay
      events={events}
      you={view.you}
      checking={checking}
      seq={seqIn(seq)}
      addressOf={(at) => withQuery(`/g/${id}/replay/${at}`, { key })}
      parent={view.result ? (key ? "/" : "/history") : table}
      own={!key}
    />
  );
}
