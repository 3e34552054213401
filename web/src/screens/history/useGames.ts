import { useEffect, useRef, useState } from "preact/hooks";
import type { Summary } from "../../sync/games";
import { type Filter, listGames, type Page } from "../../sync/pastGames";

type Shown = Page & { filter: string };

/** The list as it was left, so that Back from a replay returns to the same place in it. */
let left: { shown: Shown; game: string; entry: unknown } | undefined;

/** A player's games, a page at a time. `shown` is null until the first page is in. */
export function useGames(wanted: Filter) {
  const filter = JSON.stringify(wanted);
  const [returned] = useState(() =>
    left && history.state?.list === left.entry ? left : undefined,
  );
  const [shown, setShown] = useState<Shown | null>(returned?.shown ?? null);
  const asked = useRef<object>(null);

  async function load(before?: Shown): Promise<void> {
    if (before && asked.current) return;
    const asking = {};
    asked.current = asking;
    const page = await listGames({ ...wanted, cursor: before?.next });
    if (asked.current !== asking) return;
    asked.current = null;
    const games = new Map([...(before?.games ?? []), ...page.games].map((game) => [game.id, game]));
    setShown({ ...page, games: [...games.values()], filter });
  }

  useEffect(() => {
    if (shown?.filter !== filter) load();
    const again = () => shown?.fromDevice && load();
    addEventListener("online", again);
    return () => removeEventListener("online", again);
  }, [filter, shown?.fromDevice]);

  useEffect(() => {
    const row = returned && document.querySelector<HTMLElement>(`a[href*="/${returned.game}/"]`);
    // A frame later, since the router puts every new screen at its top.
    requestAnimationFrame(() => {
      row?.focus({ preventScroll: true });
      row?.scrollIntoView({ block: "center" });
    });
  }, []);

  /** A game in progress may come back changed, so then the list is fetched anew. */
  function leaveFor(game: Summary): void {
    left = shown && game.result ? { shown, game: game.id, entry: Date.now() } : undefined;
    history.replaceState({ ...history.state, list: left?.entry }, "");
  }

  const current = shown?.filter === filter ? shown : null;
  return { shown: current, more: () => void (current?.next && load(current)), leaveFor };
}
