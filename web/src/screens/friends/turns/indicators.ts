/** Counts the games with other people that wait for the player, in the title and on the badge. */

import { useEffect } from "preact/hooks";
import type { View } from "../../../domain/types";
import { language, stringsReady } from "../../../lib/i18n/strings";
import { observable } from "../../../lib/observable";
import { markTitle } from "../../../lib/title";
import { activeGames, fetchGames, me, refresh, refreshFromDevice } from "../../../sync/games";
import type { Session } from "../../../sync/session";
import { isMultiplayer } from "../liveStatus";
import { t } from "../strings";
import { dismissPush, renewPush } from "./push";

/** A hidden tab has let go of its stream, so this is how its title learns of a move. */
const POLL = 5000;

/** The table on screen, which knows better than the list while its stream is live. */
const followed = observable<{ id: string; yours: boolean } | null>(null);

const elsewhere = () =>
  (activeGames.value ?? []).filter((game) => isMultiplayer(game) && game.id !== followed.value?.id);

export function useTurnIndicator({ state }: Session, { id, you, turn }: View): void {
  const live = you !== null && state.connection === "live";
  useEffect(() => {
    if (!live) return;
    dismissPush(id);
    return () =>
      void refreshFromDevice().then(() => followed.value?.id === id && followed.set(null));
  }, [id, live]);
  useEffect(() => {
    if (live) followed.set({ id, yours: turn === you });
  });
}

async function mark(): Promise<void> {
  await stringsReady().catch(() => {});
  const count = elsewhere().filter((it) => it.your_turn).length + Number(!!followed.value?.yours);
  markTitle(count ? `(${count}) ${t.yourTurn ?? ""} · ` : "");
  navigator.setAppBadge?.(count).catch(() => {});
}

async function poll(): Promise<void> {
  const known = elsewhere();
  if (!known.length) return;
  const { games } = await fetchGames({ status: "active", limit: 100 });
  const versions = new Map(games.map((game) => [game.id, game.version]));
  if (known.some((game) => !versions.has(game.id))) await refresh();
  else if (games.some((game) => isNews(game.id, game.version))) await refreshFromDevice();
}

const isNews = (id: string, version: number): boolean =>
  !activeGames.value?.some((game) => game.id === id && game.version >= version);

/** The longer nothing happens, the less often it asks, down to once a minute. */
function keepPolling(pause = POLL): void {
  const before = activeGames.value;
  setTimeout(async () => {
    await poll().catch(() => {});
    keepPolling(activeGames.value === before ? Math.min(pause * 1.1, 60_000) : POLL);
  }, pause);
}

for (const source of [activeGames, followed, language]) source.subscribe(mark);
for (const source of [me, language]) source.subscribe(renewPush);
mark();
renewPush();
keepPolling();
