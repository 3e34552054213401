import { useEffect, useRef, useState } from "preact/hooks";
import type { Summary } from "../../sync/games";
import { type Filter, listGames, type Page } from "../../sync/pastGames";

type Shown = Page & { filter: string };

/** The pages loaded so far. Back renders them at once, so that the router can restore the scroll. */
let cached: { shown: Shown; game: string; entry: unknown } | undefined;

/** A player's games, a page at a time. `shown` is null until the first page has loaded. */
export function useGames(wanted: Filter) {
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
    const page = await listGames({ ...wanted, cursor: before?.next });
    if (pending.current !== request) return;
    pending.current = null;
    const games = new Map([...(before?.games ?? []), ...page.games].map((game) => [game.id, game]));
    setShown({ ...page, games: [...games.values()], filter });
  }

  useEffect(() => {
    if (shown?.filter !== filter) load();
    const reload = () => shown?.fromDevice && load();
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [filter, shown?.fromDevice]);

  useEffect(() => {
    const row = restored && document.querySelector<HTMLElement>(`a[href*="/${restored.game}/"]`);
    row?.focus({ preventScroll: true });
  }, []);

  /** A game in progress may come back changed, so then the list is fetched again. */
  function cacheList(game: Summary): void {
    cached = shown && game.result ? { shown, game: game.id, entry: Date.now() } : undefined;
    history.replaceState({ ...history.state, list: cached?.entry }, "");
  }

  const current = shown?.filter === filter ? shown : null;
  return { shown: current, more: () => void (current?.next && load(current)), cacheList };
}
