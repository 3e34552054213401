import { useEffect, useMemo } from "preact/hooks";
import { redact } from "../../domain/redact";
import type { ScreenProps } from "../../lib/router";
import { navigate } from "../../lib/router";
import { Page } from "../../ui/Page";
import { Alarm } from "./check/Mark";
import { useCheck } from "./check/useCheck";
import { opened } from "./files/opened";
import { parse } from "./files/parse";
import { Replay } from "./replay/Replay";
import { seqIn } from "./replay/timeline";
import { t } from "./strings";

/** One game of the open file, counted from 1. It is replayed only up to its first fault. */
export default function OpenedScreen({ params: { id, seq } }: ScreenProps) {
  const found = opened.value?.games[Number(id) - 1];
  const checking = useCheck(found ? found.id || "?" : null, async () => parse(found?.text ?? ""));
  const proved = checking?.verdict?.proved;
  const events = useMemo(() => proved?.map((entry) => redact(entry, null)), [proved]);
  useEffect(() => {
    if (!found) navigate("/open", { replace: true });
  }, []);
  if (!checking || !events) return null;
  if (!checking.verdict?.dealt && checking.verdict?.fault) {
    return (
      <Page title={t.replay} parent="/open">
        <Alarm checking={checking} />
      </Page>
    );
  }
  return (
    <Replay
      events={events}
      you={null}
      checking={checking}
      seq={seqIn(seq)}
      addressOf={(at) => `/open/${id}/${at}`}
      parent="/open"
    />
  );
}
