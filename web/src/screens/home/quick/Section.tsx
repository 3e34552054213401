import "./section.css";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../../games/registry";
import { useAttention } from "../../../lib/useAttention";
import { useObservable } from "../../../lib/useObservable";
import { fetchQueues, type Queue, search, stop } from "../../../sync/quickMatch";
import { Button } from "../../../ui/Button";
import { PEOPLE } from "../../../ui/icons";
import { t } from "../../quick/strings";
import { HomeSection } from "../HomeSection";

const REFRESH_MS = 5000;

/** Home's way to a quick match, with how many wait for each game. */
export default function Section() {
  const queues = useQueues();
  const own = useObservable(search)?.game;
  return (
    <HomeSection title={t.title} aside={t.withPeople} class="quick-section">
      {GAMES.map(({ id, title }) => {
        const count = queues?.[id]?.waiting;
        return (
          <Button key={id} icon={PEOPLE} href={`/quick/${id}`} class={count ? "awaited" : ""}>
            <span>
              <span class="sr-only">{t.title}</span> {title}{" "}
              <small>{own === id ? t.youWait : count !== undefined && t.waitingNow(count)}</small>
            </span>
          </Button>
        );
      })}
      {own && (
        <Button kind="quiet" class="wide" onClick={stop}>
          {t.stop}
        </Button>
      )}
    </HomeSection>
  );
}

/** Nothing while the server can't be asked or the page is idle, since an old count would mislead. */
function useQueues(): Record<string, Queue> | undefined {
  const [queues, setQueues] = useState<Record<string, Queue>>();
  const attended = useAttention();
  useEffect(() => {
    if (!attended) return setQueues(undefined);
    const refresh = () => fetchQueues().then(setQueues, () => setQueues({}));
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, [attended]);
  return attended ? queues : undefined;
}
