import { useEffect, useRef, useState } from "preact/hooks";
import { useObservable } from "../../lib/useObservable";
import { storeVersion } from "../../sync/changes";
import type { Summary } from "../../sync/games";
import { type Filter, fetchPage, gamesSince, type Page } from "../../sync/pastGames";

type Shown = Page & { filter: string };

/** How far the list had been loaded. Back renders that much at once, so that the router can restore the scroll. */
let cached: { shown: Shown; game: string; entry: unknown } | undefined;

/** A player's games, a page at a time. `shown` is null until the first page has loaded. */
export function useGames(wanted: Filter) {
  useObservable(storeVersion);
  const filter = JSON.stringify(wanted);
  const [restored] = useState(() =>
    cached && history.state?.list === cached.entry ? cached : undefined,
  );
  const [shown, setShown] = useState<Shown | null>(restored?.shown ?? null);
  const pending = useRef<object>(null);

  async function load(before?: Shown): Promise<void> {
    if (before && pending.current) return;
    const request = {};
    pending.current = request;
    const page = await fetchPage({ ...wanted, cursor: before?.next });
    if (pending.current !== request) return;
    pending.current = null;
    setShown({ ...page, filter });
  }

  useEffect(() => {
    if (shown?.filter !== filter) load();
    const reload = () => shown?.fromDevice && load();
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [filter, shown?.fromDevice]);

  useEffect(() => {
    const row = restored && document.querySelector<HTMLElement>(`a[href*="/${restored.game}"]`);
    row?.focus({ preventScroll: true });
  }, []);

  function cacheList(game: Summary): void {
    cached = shown ? { shown, game: game.id, entry: Date.now() } : undefined;
    history.replaceState({ ...history.state, list: cached?.entry }, "");
  }

  const current = shown?.filter === filter ? shown : null;
  const games = current && { ...current, games: gamesSince(current.since, wanted) };
  return { shown: games, more: () => void (current?.next && load(current)), cacheList };
}
