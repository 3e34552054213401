/** Counts the games with other people that wait for the player, in the title and on the badge. */

import { useEffect } from "preact/hooks";
import { isMultiplayer } from "../../../domain/seats";
import type { View } from "../../../domain/types";
import { hasStrings, language, stringsReady } from "../../../lib/i18n/strings";
import { observable } from "../../../lib/observable";
import { markTitle } from "../../../lib/title";
import { fetchActiveGames, isFollowing } from "../../../sync/followGames";
import { activeGames, me } from "../../../sync/games";
import type { Session } from "../../../sync/session";
import { t } from "../strings";
import { dismissPush, renewPush } from "./push";

/** A hidden tab closes its streams, so it polls to keep its title current. */
const POLL_MS = 5000;

/** The table on screen. While its stream is live, it is more current than the game list. */
const onScreen = observable<{ id: string; yours: boolean } | null>(null);

const otherGames = () =>
  (activeGames.value ?? []).filter((game) => isMultiplayer(game) && game.id !== onScreen.value?.id);

export function useTurnIndicator({ state }: Session, { id, you, turn }: View): void {
  const live = you !== null && state.connection === "live";
  useEffect(() => {
    if (!live) return;
    dismissPush(id);
    return () => void (onScreen.value?.id === id && onScreen.set(null));
  }, [id, live]);
  useEffect(() => {
    if (live) onScreen.set({ id, yours: turn === you });
  });
}

async function updateIndicators(): Promise<void> {
  await stringsReady();
  const count = otherGames().filter((it) => it.your_turn).length + Number(!!onScreen.value?.yours);
  markTitle(count ? `(${count}) ${hasStrings(t) ? t.yourTurn : ""} · ` : "");
  navigator.setAppBadge?.(count).catch(() => {});
}

/** Backs off while nothing changes, down to once a minute. */
function keepPolling(delay = POLL_MS): void {
  const before = activeGames.value;
  setTimeout(async () => {
    if (otherGames().length && !isFollowing()) await fetchActiveGames().catch(() => {});
    keepPolling(activeGames.value === before ? Math.min(delay * 1.1, 60_000) : POLL_MS);
  }, delay);
}

for (const source of [activeGames, onScreen, language]) source.subscribe(updateIndicators);
for (const source of [me, language]) source.subscribe(renewPush);
updateIndicators();
renewPush();
keepPolling();
