/** Turns a push into a notification, and a tap on that into the table. */

import type { GamePage } from "../api/types";
import { isMultiplayer } from "../domain/seats";
import type { GameName } from "../domain/types";
import { TITLES } from "../games/titles";
import { isolate } from "../lib/i18n/isolate";
import { request } from "../sync/request";

declare const self: ServiceWorkerGlobalScope;

type Message = {
  type: "your_turn" | "your_cut";
  id: string;
  game: GameName;
  others: string[];
  language: string;
};

// Here and not with the app's strings, since a worker can't import a language on demand.
const en = {
  your_turn: "Your turn",
  your_cut: "A table is waiting for you",
  invitation: "You’re invited to a game",
  rematch: "You’re offered a rematch",
  about: (game: string, names: string) => `${game} with ${names}`,
};
const tr: typeof en = {
  your_turn: "Sıra sende",
  your_cut: "Bir masa seni bekliyor",
  invitation: "Bir oyun davetin var",
  rematch: "Rövanş teklifin var",
  about: (game, names) => `${names} ile ${game}`,
};

const activeGames = async (timeout?: number) =>
  (await request<GamePage>("GET", "/me/games?status=active&limit=100", { timeout })).games;

/** A cut that is due may be an offer. If the server doesn't say soon, the plain words do. */
async function kindOfCut(id: string) {
  const game = (await activeGames(3000).catch(() => [])).find((it) => it.id === id);
  const offer = game?.progress?.offer;
  if (!game || !offer?.unanswered.includes(game.you)) return "your_cut";
  return offer.rematch ? "rematch" : "invitation";
}

async function notify({ type, id, game, others, language }: Message): Promise<void> {
  const [t, lang] = language === "tr" ? [tr, "tr"] : [en, "en"];
  const names = new Intl.ListFormat(lang).format(others.map(isolate));
  const options = { lang, body: t.about(TITLES[game], names), icon: "/icons/icon-192.png" };
  const title = t[type === "your_cut" ? await kindOfCut(id) : type];
  // One for each game, which sounds again when it is replaced.
  const single = { tag: id, renotify: true };
  // iOS doesn't replace by tag (WebKit bug 258922).
  const earlier = await self.registration.getNotifications({ tag: id }).catch(() => []);
  for (const notification of earlier) notification.close();
  return self.registration.showNotification(title, { ...options, ...single });
}

async function countOnBadge(): Promise<void> {
  if (!self.navigator.setAppBadge) return;
  const waiting = await activeGames().then(
    (games) => games.filter((it) => it.your_turn && isMultiplayer(it)),
    () => self.registration.getNotifications(),
  );
  await self.navigator.setAppBadge(waiting.length);
}

async function openTable(id: string): Promise<unknown> {
  const url = new URL(`/g/${id}`, self.location.origin).href;
  const open = (await self.clients.matchAll({ type: "window" })).find((it) => it.url === url);
  if (open) return open.focus();
  // iOS may open the app at its start page instead (WebKit bug 259212).
  const opened = (await self.clients.openWindow(url)) ?? (await shownWindow());
  return opened && opened.url !== url && opened.navigate(url);
}

/** Waits a few seconds for the app to come to the front. */
async function shownWindow(): Promise<WindowClient | undefined> {
  for (let tries = 0; tries < 20; tries++) {
    const windows = await self.clients.matchAll({ type: "window" });
    const shown = windows.find((it) => it.visibilityState === "visible");
    if (shown) return shown;
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(notify(event.data.json()).then(countOnBadge));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
